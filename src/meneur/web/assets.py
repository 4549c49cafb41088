"""The addresses of the static files. They hold a version, so that a browser need never ask for one twice.

The version is a folder, and one for all the files: modules and style sheets name one another by relative
paths, which then carry it without being rewritten.
"""

from functools import cache
from hashlib import blake2b
from pathlib import Path

FOLDER = Path(__file__).with_name("static")


def digest_of(folder: Path) -> str:
    digest = blake2b(digest_size=5)
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    for name, path in sorted(files.items()):
        digest.update(name.encode() + blake2b(path.read_bytes()).digest())
    return f"v{digest.hexdigest()}"


@cache
def version() -> str:
    return digest_of(FOLDER)


def url(path: str, root: str = "/") -> str:
    """`root` is the folder that the site is served from."""
    return f"{root}static/{version()}/{path}"
