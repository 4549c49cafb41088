"""Feeds each WebSocket once its route has returned: the routing's frames would be a quarter of its memory.

It sends `{"parts": {name: value}}`, with null for a part that has gone, and `{"now"}` for any ping.
"""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import aclosing, suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from meneur.engine.model.errors import Refusal
from meneur.web import live
from meneur.web.errors import CLOSED, closing_code

log = logging.getLogger(__name__)


class Streams:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)
        if source := scope.get(live.SOURCE):
            pushing = asyncio.create_task(_push(source, send))
            try:
                while (await receive())["type"] == "websocket.receive":
                    source.on_contact()
                    await _send(send, _text({"now": source.access.site.evenings.clock()}))
            finally:
                pushing.cancel()


async def _push(source: live.Source, send: Send) -> None:
    sent: Mapping[str, object] = {}
    try:
        async with aclosing(source.access.follow(source.feed)) as views:
            async for parts in views:
                await _send_changes(send, sent, parts)
                sent = parts
    except Exception as error:
        if not isinstance(error, Refusal):
            log.exception("A live update failed")
        await _send(send, {"type": "websocket.close", "code": closing_code(error)})


async def _send_changes(send: Send, sent: Mapping[str, object], parts: Mapping[str, object]) -> None:
    changed = {name: new for name, new in parts.items() if (old := sent.get(name)) is not new and old != new}
    changed.update(dict.fromkeys(sent.keys() - parts.keys()))
    if changed:
        message = _text({"parts": changed})
        await asyncio.sleep(0)  # all look, then all are sent to: a burst of writes is cheaper
        await _send(send, message)


def _text(value: object) -> Message:
    return {"type": "websocket.send", "text": live.encode(value).decode()}


async def _send(send: Send, message: Message) -> None:
    with suppress(*CLOSED):  # `receive` is about to say so
        await send(message)
