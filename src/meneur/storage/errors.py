"""What can go wrong with saved games."""

from meneur.engine.model.errors import Refusal


class StorageError(Refusal):
    """Any failure of the store. The store works again as soon as the cause is gone."""


class Conflict(StorageError):
    """Someone else wrote to this game first."""


class NoSuchGame(StorageError):
    """The game was erased, or never was."""


class DamagedGame(StorageError):
    """An entry of one game is missing or altered. The other games are not affected."""


class DiskFull(StorageError):
    """The disk takes no more."""


class ReadOnly(StorageError):
    """The database may not be written to."""


class Locked(StorageError):
    """Another program holds the database for longer than we wait."""


class DamagedDatabase(StorageError):
    """The database's own structure is broken."""


class NotADatabase(StorageError):
    """The path leads to some other kind of file."""


class ForeignDatabase(StorageError):
    """The database belongs to another program."""


class NewerFormat(StorageError):
    """The database was written by a later version of Meneur."""


class Unreachable(StorageError):
    """PostgreSQL does not answer, or turns us away. A write under way may or may not have been made."""


class BadLocation(StorageError):
    """The path or URL cannot be used."""
