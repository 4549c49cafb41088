"""The browser's storage, as `browser/shell/disk.js` offers it."""

from collections.abc import Sequence
from typing import Any

from meneur.pocket.runtime.drawers import Change
from meneur.storage.errors import DiskFull, Locked, ReadOnly, StorageError


class BrowserDisk:
    def __init__(self, script: Any) -> None:
        self._script = script

    async def read(self, drawer: str) -> dict[str, bytes]:
        try:
            return {name: bytes(body) for name, body in (await self._script.read(drawer)).to_py()}
        except Exception as error:
            raise _explained(error) from error

    async def write(self, changes: Sequence[Change]) -> None:
        try:
            await self._script.write(changes)
        except Exception as error:
            raise _explained(error) from error


def _explained(error: Exception) -> StorageError:
    match getattr(error, "name", type(error).__name__):
        case "QuotaExceededError":
            return DiskFull("pocket_shell.full")
        case "Displaced":
            return Locked("pocket_shell.elsewhere")
        case name:
            return ReadOnly("pocket_shell.not_saved", detail=name)
