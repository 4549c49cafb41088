"""The event loop that the server runs on."""

import asyncio
import socket
import sys
from typing import Any

if sys.platform == "win32":
    _RETRY_SECONDS = 0.02
    _CONNECTION_LOST = (64, 1236, 10053, 10054)  # as Windows numbers its errors

    class _Proactor(asyncio.IocpProactor):
        """asyncio closes a listener for good if one accept fails, as it does when a phone hangs up early.

        The selector loop has no such fault, but on Windows it stops at 512 sockets.
        """

        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._accept_next(listener))

        async def _accept_next(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:
                    if listener.fileno() == -1:
                        raise
                    await asyncio.sleep(_RETRY_SECONDS)

    def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """A phone that hangs up is no trouble, and not worth a traceback in the organiser's window."""
        if getattr(context.get("exception"), "winerror", None) not in _CONNECTION_LOST:
            loop.default_exception_handler(context)

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop

else:
    new_loop = asyncio.new_event_loop
