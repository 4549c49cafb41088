"""Append-only logs of opaque entries, in SQLite or PostgreSQL. Nothing here knows the game."""

from meneur.storage.errors import (
    BadLocation,
    Conflict,
    DamagedDatabase,
    DamagedGame,
    DiskFull,
    ForeignDatabase,
    Locked,
    NewerFormat,
    NoSuchGame,
    NotADatabase,
    ReadOnly,
    StorageError,
    Unreachable,
)
from meneur.storage.location import default_database
from meneur.storage.store import GameInfo, Row, Store

__all__ = [
    "BadLocation",
    "Conflict",
    "DamagedDatabase",
    "DamagedGame",
    "DiskFull",
    "ForeignDatabase",
    "GameInfo",
    "Locked",
    "NewerFormat",
    "NoSuchGame",
    "NotADatabase",
    "ReadOnly",
    "Row",
    "StorageError",
    "Store",
    "Unreachable",
    "default_database",
]
