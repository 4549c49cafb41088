"""Copying a live database, of either kind, to a new SQLite file."""

import os
import secrets
from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from meneur.storage.database import Database
from meneur.storage.errors import BadLocation, StorageError
from meneur.storage.migrate import prepare
from meneur.storage.schema import metadata
from meneur.storage.sqlite import SQLite, file_faults, files_of, refuse_folder


def back_up(source: Database, destination: Path) -> None:
    """The copy is made under another name, so that a backup cut short never passes for a whole one."""
    draft = Path(f"{destination}.{secrets.token_hex(4)}.partial")
    try:
        with file_faults(destination):
            refuse_folder(destination)
            # A journal left there by an older database would be played into the copy.
            for file in files_of(destination):
                if file.exists():
                    raise _taken(file)
            _copy(source, draft)
            try:
                destination.touch(mode=0o600, exist_ok=False)
            except FileExistsError:
                raise _taken(destination) from None
            draft.replace(destination)
            _sync_names(destination.parent)
    except StorageError as error:
        if error.values.get("where") == str(draft):
            error.values["where"] = str(destination)
        raise
    finally:
        for file in files_of(draft):
            with suppress(OSError):
                file.unlink()


def _taken(path: Path) -> BadLocation:
    return BadLocation("storage.error.backup_exists", where=str(path))


def _sync_names(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _copy(source: Database, path: Path) -> None:
    with closing(SQLite(path)) as copy, closing(_batches(source)) as batches:
        prepare(copy)
        with copy.transaction() as connection:
            # The commit then writes to the one file that is kept.
            connection.exec_driver_sql("PRAGMA journal_mode = DELETE")
        with copy.writing() as connection:
            for table, rows in batches:
                connection.execute(table.insert(), rows)


def _batches(source: Database) -> Generator[tuple[sa.Table, list[dict[str, Any]]], None, None]:
    with source.snapshot() as connection:
        for table in metadata.sorted_tables:
            with connection.execute(table.select().execution_options(yield_per=500)) as result:
                for rows in result.partitions():
                    yield table, [row._asdict() for row in rows]
