"""SQLite: one private file, written by one process."""

import errno
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

from meneur.storage.database import PATIENCE, Database, Transaction
from meneur.storage.errors import (
    BadLocation,
    DamagedDatabase,
    DiskFull,
    Locked,
    NotADatabase,
    ReadOnly,
    StorageError,
)

_PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS, a plain fsync stops at the drive's cache
    "foreign_keys = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",  # no names in temporary files
)

_SIZE = (
    "SELECT (page_count - freelist_count) * page_size"
    " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)
_REBUILD_LIMIT = 32 * 2**20  # bytes: rebuilding holds up every game, and must end well within PATIENCE

_FAULTS: dict[int, tuple[type[StorageError], str]] = {
    sqlite3.SQLITE_FULL: (DiskFull, "disk_full"),
    sqlite3.SQLITE_IOERR_WRITE: (DiskFull, "disk_full"),  # how a quota or a size limit shows
    sqlite3.SQLITE_IOERR_SHMSIZE: (DiskFull, "disk_full"),
    sqlite3.SQLITE_IOERR: (StorageError, "disk_failed"),
    sqlite3.SQLITE_READONLY: (ReadOnly, "read_only"),
    sqlite3.SQLITE_PERM: (ReadOnly, "read_only"),
    sqlite3.SQLITE_CANTOPEN: (StorageError, "cannot_open"),
    sqlite3.SQLITE_BUSY: (Locked, "locked"),
    sqlite3.SQLITE_LOCKED: (Locked, "locked"),
    sqlite3.SQLITE_CORRUPT: (DamagedDatabase, "damaged_database"),
    sqlite3.SQLITE_NOTADB: (NotADatabase, "not_a_database"),
}


def files_of(path: Path) -> list[Path]:
    """The database, and the files that SQLite may keep beside it."""
    return [Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def refuse_folder(path: Path) -> None:
    if path.is_dir():
        raise BadLocation("storage.error.folder", where=str(path), example=str(path / "meneur.db"))


@contextmanager
def file_faults(path: Path) -> Iterator[None]:
    """Turn the system's complaints about `path` into refusals."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise DiskFull("storage.error.disk_full", where=str(path)) from error
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise ReadOnly("storage.error.read_only", where=str(path)) from error
        raise BadLocation("storage.error.bad_path", where=str(path), detail=error.strerror) from error


class SQLite(Database):
    shared = False

    def __init__(self, path: Path, create: bool = True) -> None:
        self._path = path
        # Threads queue here: SQLite's own waiting is a loop of ever longer sleeps.
        self._writer = threading.Lock()
        self._scrub_owed = False
        self._claim: sqlite3.Connection | None = None
        with file_faults(path):
            self._check_file(create)
        engine = sa.create_engine(
            "sqlite://", creator=self._connect, poolclass=sa.QueuePool, max_overflow=-1, hide_parameters=True
        )
        super().__init__(engine, str(path))

    def _check_file(self, create: bool) -> None:
        path = self._path
        refuse_folder(path)
        if not (create or path.exists()):
            raise BadLocation("storage.error.no_database", where=str(path))
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)
        if path.stat().st_size == 1:  # SQLite would take it for empty, and write over it
            raise NotADatabase("storage.error.not_a_database", where=str(path))
        # SQLite would open it all the same, and leave read-only files of its own beside it.
        if not os.access(path, os.R_OK | os.W_OK):
            raise ReadOnly("storage.error.read_only", where=str(path))

    def _connect(self) -> sqlite3.Connection:
        # mode=rw: a file that has gone missing must not come back empty.
        uri = f"file:{quote(os.fsencode(self._path), safe='')}?mode=rw"
        connection = sqlite3.connect(
            uri, uri=True, timeout=PATIENCE, isolation_level=None, check_same_thread=False
        )
        try:
            for pragma in _PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
        except BaseException:
            connection.close()
            raise
        return connection

    def adopt(self) -> None:
        with suppress(OSError):  # a memory stick has no permissions
            self._path.chmod(0o600)
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                with self.transaction() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except Locked:  # SQLite does not always wait for this lock
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    def claim(self) -> None:
        # An empty database of its own, for a lock that works on every system and dies with the process.
        try:
            self._claim = sqlite3.connect(
                f"{self._path.resolve()}-lock", PATIENCE, isolation_level=None, check_same_thread=False
            )
            self._claim.execute("PRAGMA journal_mode = OFF")
            self._claim.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if isinstance(refusal := self.explain(error), Locked):
                raise Locked("storage.error.already_served", where=self.name) from error
            raise refusal from error

    def close(self) -> None:
        super().close()
        if self._claim:
            self._claim.close()

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        with self.transaction() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        # SQLite would go on writing to a file that was deleted under it, and all would be lost at exit.
        if not os.access(self._path, os.F_OK):
            raise StorageError("storage.error.cannot_open", where=self.name)
        with self._alone(), self.transaction() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
        if self._scrub_owed:
            self._empty_wal(wait=0)

    def migrating(self) -> Transaction:
        return self.writing()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        if not self._writer.acquire(timeout=PATIENCE):
            raise self.locked()
        try:
            yield
        finally:
            self._writer.release()

    def scrub(self) -> None:
        # secure_delete wipes a row where it is, but not the places that it was moved from.
        with suppress(StorageError), self._alone(), self.transaction() as connection:
            if connection.exec_driver_sql(_SIZE).scalar_one() <= _REBUILD_LIMIT:
                connection.exec_driver_sql("VACUUM")
        self._scrub_owed = True
        self._empty_wal(wait=0.25)

    def _empty_wal(self, wait: float) -> None:
        """A long read, such as a backup, can prevent this: then the next write tries again."""
        with suppress(StorageError), self._alone(), self.transaction() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {wait * 1000:.0f}")
            self._scrub_owed = bool(connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar())
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {PATIENCE * 1000:.0f}")

    def insert(self, table: sa.Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def explain(self, error: BaseException) -> StorageError:
        code = getattr(error, "sqlite_errorcode", 0)
        # The low byte of an extended code is its family.
        kind, key = _FAULTS.get(code) or _FAULTS.get(code & 0xFF) or (StorageError, "failed")
        return kind(f"storage.error.{key}", where=self.name, detail=str(error))
