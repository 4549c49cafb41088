"""Short names for contents, by which a page and the server tell whether they hold the same."""

from hashlib import blake2b


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=6).hexdigest()
