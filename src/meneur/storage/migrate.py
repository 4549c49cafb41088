"""Recognising a database, and bringing it up to today's format."""

import re
import threading
from pathlib import Path

import sqlalchemy as sa

from meneur.storage.database import Database
from meneur.storage.errors import BadLocation, DamagedDatabase, ForeignDatabase, NewerFormat
from meneur.storage.schema import FORMAT, FORMAT_TABLE, metadata

MIGRATIONS = Path(__file__).with_name("migrations")

_one_at_a_time = threading.Lock()  # Alembic's `op` is a global


def prepare(database: Database, create: bool = True) -> None:
    """Make the database ready for use. Nothing is written until it is known to be empty or ours."""
    with database.snapshot() as connection:
        found = _format(connection, database.name)
    if found is None and not create:
        raise BadLocation("storage.error.no_database", where=database.name)
    database.adopt()
    if found != FORMAT:
        _upgrade(database)


def _format(connection: sa.Connection, where: str) -> str | None:
    """The database's format, or None if it is empty."""
    tables = sa.inspect(connection).get_table_names()
    if not tables:
        return None
    if FORMAT_TABLE not in tables:
        raise ForeignDatabase("storage.error.foreign", where=where)
    found = str(connection.scalar(sa.select(sa.column("version_num")).select_from(sa.table(FORMAT_TABLE))))
    if not re.fullmatch("[1-9][0-9]{0,8}", found) or (found == FORMAT and metadata.tables.keys() - tables):
        raise DamagedDatabase("storage.error.damaged_database", where=where)
    if int(found) > int(FORMAT):
        raise NewerFormat("storage.error.newer_format", where=where, found=found, known=FORMAT)
    return found


def _upgrade(database: Database) -> None:
    # Slow to import, and most starts have nothing to migrate.
    from alembic.migration import MigrationContext
    from alembic.operations import Operations
    from alembic.script import ScriptDirectory

    scripts = ScriptDirectory(MIGRATIONS, version_locations=[str(MIGRATIONS)])
    with _one_at_a_time, database.migrating() as connection:
        found = _format(connection, database.name)  # another process may have been quicker
        context = MigrationContext.configure(connection, opts={"version_table": FORMAT_TABLE})
        with Operations.context(context):
            for script in reversed(list(scripts.iterate_revisions(FORMAT, found))):
                script.module.upgrade()
        context.stamp(scripts, FORMAT)
