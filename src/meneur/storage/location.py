"""From a path or a URL to the database that it names."""

import os
import re
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from meneur.storage.database import Database
from meneur.storage.errors import BadLocation
from meneur.storage.sqlite import SQLite

# Wide on purpose: a mistyped URL must not become a file named after a password.
_NOT_A_PATH = re.compile(r"^(postgres(ql)?|sqlite)[+:]|\w\w://|\bpassword=", re.IGNORECASE)


def default_database() -> Path:
    """Where games are kept unless told otherwise: in the user's data folder."""
    return user_data_path("meneur", appauthor=False) / "meneur.db"


def database_at(location: str | Path, create: bool) -> Database:
    text = str(location).strip()
    if text.startswith("sqlite:///"):
        text = text.removeprefix("sqlite:///")
    elif _NOT_A_PATH.search(text):
        return _postgres(_postgres_url(text))
    if text in ("", ":memory:"):
        raise BadLocation("storage.error.bad_location")
    return SQLite(full_path(text), create)


def full_path(path: str | Path) -> Path:
    # Path.expanduser() would raise on a name such as "~games.db".
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111


def _postgres_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise BadLocation("storage.error.bad_location") from None
    # After a bare @ in a password, the rest of it would be read, and shown, as the host.
    if url.drivername not in ("postgres", "postgresql", "postgresql+psycopg") or text.count("@") > 1:
        raise BadLocation("storage.error.bad_location")
    return url.set(drivername="postgresql+psycopg")


def _postgres(url: URL) -> Database:
    try:
        from meneur.storage.postgres import Postgres
    except ImportError as error:
        raise BadLocation("storage.error.no_driver") from error
    return Postgres(url)
