"""PostgreSQL: shared by any number of processes, which it keeps informed of each other's writes."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from meneur.storage.database import PATIENCE, Database, OnChange, Transaction
from meneur.storage.errors import (
    BadLocation,
    DamagedDatabase,
    DiskFull,
    Locked,
    ReadOnly,
    StorageError,
    Unreachable,
)
from meneur.storage.listener import CHANNEL, Listener, notice

_MIGRATION_LOCK = int.from_bytes(b"meneur")
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("notice", type_=sa.Text)))

# A server that vanishes without a word is noticed in seconds. The URL may say otherwise.
_CONNECTION = {
    "application_name": "meneur",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_SESSION = (
    f"SET lock_timeout = {PATIENCE * 1000:.0f}; SET synchronous_commit = on;"
    " SET default_transaction_isolation = 'read committed';"
    " SET idle_in_transaction_session_timeout = '30s'"  # a frozen process must let go of its game
)

# By SQLSTATE, or by its class.
_FAULTS: dict[str, tuple[type[StorageError], str]] = {
    "53100": (DiskFull, "disk_full"),
    "25006": (ReadOnly, "read_only_server"),
    "42501": (ReadOnly, "read_only_server"),
    "55P03": (Locked, "locked"),
    "40P01": (Locked, "locked"),
    "XX001": (DamagedDatabase, "damaged_database"),
    "XX002": (DamagedDatabase, "damaged_database"),
    "08": (Unreachable, "unreachable"),
    "53": (Unreachable, "unreachable"),
    "57": (Unreachable, "unreachable"),
}


class Postgres(Database):
    shared = True

    def __init__(self, url: sa.URL) -> None:
        try:
            engine = sa.create_engine(
                url.set(query=_CONNECTION | dict(url.query)),
                pool_pre_ping=True,
                pool_timeout=2 * PATIENCE,
                hide_parameters=True,
            )
        except sa.exc.ArgumentError:
            raise BadLocation("storage.error.bad_location") from None
        sa.event.listen(engine, "connect", _set_up_session)
        shown = sa.URL.create("postgresql", host=url.host, port=url.port, database=url.database)
        super().__init__(engine, str(shown))
        self._origin = secrets.token_hex(8)
        self._listeners: list[Listener] = []

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        with self.transaction() as connection:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    def writing(self) -> Transaction:
        return self.transaction()

    @contextmanager
    def migrating(self) -> Iterator[sa.Connection]:
        with self.transaction() as connection:
            connection.exec_driver_sql("SET LOCAL lock_timeout = '60s'")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            yield connection

    def announce(self, connection: sa.Connection, game_id: str) -> None:
        connection.execute(_NOTIFY, {"notice": notice(self._origin, game_id)})

    def watch(self, on_change: OnChange) -> None:
        arguments, options = self.engine.dialect.create_connect_args(self.engine.url)
        self._listeners.append(
            Listener(lambda: psycopg.connect(*arguments, **options, autocommit=True), self._origin, on_change)
        )

    def close(self) -> None:
        while self._listeners:
            self._listeners.pop().stop()
        super().close()

    def insert(self, table: sa.Table) -> postgresql.Insert:
        return postgresql.insert(table)

    def explain(self, error: BaseException) -> StorageError:
        # An error without a state did not come from the server: the connection failed.
        state = getattr(error, "sqlstate", None) or "08"
        kind, key = _FAULTS.get(state) or _FAULTS.get(state[:2]) or (StorageError, "failed")
        return kind(f"storage.error.{key}", where=self.name, detail=str(error).partition("\n")[0])


def _set_up_session(connection: psycopg.Connection, _record: object) -> None:
    connection.execute(_SESSION)
    connection.commit()
