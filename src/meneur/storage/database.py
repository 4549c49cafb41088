"""What the store needs of a database: transactions whose failures are refusals."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import sqlalchemy as sa
from sqlalchemy import exc
from sqlalchemy.dialects import postgresql, sqlite

from meneur.storage.errors import DamagedDatabase, Locked, StorageError

PATIENCE = 2.0  # seconds to wait for a lock: a GM would rather be told than left waiting

OnChange = Callable[[str | None], None]
Transaction = AbstractContextManager[sa.Connection]


class Database(ABC):
    shared: bool

    def __init__(self, engine: sa.Engine, name: str) -> None:
        self.engine = engine
        self.name = name  # fit to show: it holds no password

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """Commits if the block ends well. As it is, it suits a read of one statement."""
        try:
            with self.engine.begin() as connection:
                yield connection
        except exc.TimeoutError as error:
            raise self.locked() from error
        except UnicodeDecodeError as error:  # the driver met garbled text, even in SQLite's own complaint
            raise DamagedDatabase("storage.error.damaged_database", where=self.name) from error
        except exc.DBAPIError as error:
            # A connection can remember a fault, such as a file that it could only open for reading.
            self.engine.dispose()
            raise self.explain(error.orig or error) from error

    def locked(self) -> Locked:
        return Locked("storage.error.locked", where=self.name)

    def close(self) -> None:
        self.engine.dispose()

    @abstractmethod
    def snapshot(self) -> Transaction:
        """A transaction whose reads all see the same moment."""

    @abstractmethod
    def writing(self) -> Transaction:
        """A transaction that is on disk when the block ends."""

    @abstractmethod
    def migrating(self) -> Transaction:
        """A writing transaction, which one process at a time may be in."""

    @abstractmethod
    def insert(self, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that can take ON CONFLICT."""

    @abstractmethod
    def explain(self, error: BaseException) -> StorageError:
        """The refusal for an error of the driver."""

    def adopt(self) -> None:  # noqa: B027
        """Apply the settings that are kept in the database, now that it is known to be ours."""

    def claim(self) -> None:  # noqa: B027
        """Keep other servers out, if they would not hear of each other's writes."""

    def scrub(self) -> None:  # noqa: B027
        """Clear what deleted rows have left in the files."""

    def announce(self, connection: sa.Connection, game_id: str) -> None:  # noqa: B027
        """Tell the other processes that a game has changed, if this transaction commits."""

    def watch(self, on_change: OnChange) -> None:  # noqa: B027
        """Report what the other processes announce."""
