"""The key from which every link is derived. It is never in the database."""

import hmac
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from meneur.engine.model.errors import Refusal
from meneur.storage import StorageError, Store, default_database

SHORTEST_KEY = 32


def key_file() -> Path:
    """In the user's data folder, wherever the database is: a database on a stick travels without it."""
    return default_database().with_name("meneur.key")


def load_key() -> bytes:
    """MENEUR_KEY, or else the key file, which is made on first use. The text of one will do for the other."""
    if given := os.environ.get("MENEUR_KEY", "").strip():
        if len(given) < SHORTEST_KEY:
            raise Refusal("serve.error.short_key", shortest=SHORTEST_KEY)
        return os.fsencode(given)
    path = key_file()
    try:
        if not path.exists():
            _make(path)
        key = path.read_bytes().strip()
    except OSError as error:
        raise Refusal("serve.error.key_file", where=str(path), detail=error.strerror) from error
    if len(key) < SHORTEST_KEY or not (key.isascii() and key.decode().isprintable()):
        raise Refusal("serve.error.damaged_key", where=str(path))
    return key


def has_changed(key: bytes, store: Store) -> bool:
    """Whether these games were last served with another key. The store keeps a mark of it, and no more."""
    place, mark = ("", "key", "mark"), hmac.digest(key, b"mark", "sha256")[:4]
    last = store.shelf.get(*place)
    if last != mark:
        with suppress(StorageError):  # on a full disk, games can still be looked at
            store.shelf.put(*place, mark)
    return last not in (None, mark) and store.count() > 0


def _make(path: Path) -> None:
    """Whole or not at all. Of two servers that start together, the first one's key is kept."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent)  # which only its owner may read
    try:
        with os.fdopen(descriptor, "w", encoding="ascii") as file:
            file.write(secrets.token_hex(32) + "\n")
            file.flush()
            os.fsync(descriptor)
        try:
            with suppress(FileExistsError):
                os.link(draft, path)
        except OSError:  # a file system without hard links
            Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
