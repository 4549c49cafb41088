"""Small named things kept beside the games: saved rosters, house rules, facts about the server."""

import time

import sqlalchemy as sa

from meneur.storage.database import Database
from meneur.storage.schema import shelf


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.insert(shelf)
        self._add = insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
        self._put = insert.on_conflict_do_update(
            index_elements=list(shelf.primary_key),
            set_={"body": insert.excluded.body, "updated_at": insert.excluded.updated_at},
        )

    def put(self, owner: str, kind: str, name: str, body: bytes) -> None:
        """Keep `body` under this name, in place of whatever had it."""
        self._write(self._put, owner, kind, name, body)

    def add(self, owner: str, kind: str, name: str, body: bytes) -> bool:
        """Keep `body` only if the name is free. Of several callers at once, one gets True."""
        return self._write(self._add, owner, kind, name, body)

    def get(self, owner: str, kind: str, name: str) -> bytes | None:
        query = sa.select(shelf.c.body).filter_by(owner=owner, kind=kind, name=name)
        with self._database.transaction() as connection:
            body: bytes | None = connection.scalar(query)
        return body

    def names(self, owner: str, kind: str) -> list[str]:
        """Sorted here, so that the order is the same in every database."""
        with self._database.transaction() as connection:
            return sorted(connection.scalars(sa.select(shelf.c.name).filter_by(owner=owner, kind=kind)))

    def remove(self, owner: str, kind: str, name: str) -> None:
        self._erase(shelf.delete().filter_by(owner=owner, kind=kind, name=name))

    def expire(self, before: float, kind: str, spared_owner: str | None = None) -> None:
        """Remove everything of this kind that was last written before `before`."""
        old = shelf.c.updated_at < before
        self._erase(shelf.delete().where(old, shelf.c.kind == kind, shelf.c.owner != spared_owner))

    def _write(self, statement: sa.Insert, owner: str, kind: str, name: str, body: bytes) -> bool:
        values = {"owner": owner, "kind": kind, "name": name, "body": body, "updated_at": time.time()}
        with self._database.writing() as connection:
            return connection.execute(statement, values).rowcount == 1

    def _erase(self, statement: sa.Delete) -> None:
        with self._database.writing() as connection:
            erased = connection.execute(statement).rowcount
        if erased:
            self._database.scrub()
