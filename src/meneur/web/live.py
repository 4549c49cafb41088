"""Live updates over a WebSocket.

A viewer is sent the parts of his view that have changed, and nothing at all if none has: a message that came
whenever the seer acted would give her away.
"""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import aclosing, suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from meneur.evening import Evening
from meneur.web.access import Access

# The parts of a view, by name: HTML for a page, or anything that has a JSON form.
Feed = Callable[[Evening], Mapping[str, object]]

GONE = 4403  # the link no longer opens anything: do not connect again
TRY_LATER = 1013
_CLOSED = (WebSocketDisconnect, RuntimeError, OSError)
_encode = msgspec.json.Encoder().encode


async def stream(
    websocket: WebSocket, access: Access, feed: Feed, on_contact: Callable[[], None] | None = None
) -> None:
    """Sends `{"parts": {name: value}}`, with null for a part that has gone, and `{"now"}` for any ping."""
    if websocket.application_state is WebSocketState.CONNECTING:
        await websocket.accept()
    jobs = [
        asyncio.create_task(_push(websocket, access, feed)),
        asyncio.create_task(_answer_pings(websocket, access, on_contact)),
    ]
    try:
        finished, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for job in jobs:
            job.cancel()
    for job in finished:
        with suppress(*_CLOSED):
            job.result()


async def refuse(websocket: WebSocket, *, passing: bool) -> None:
    with suppress(*_CLOSED):
        await websocket.close(TRY_LATER if passing else GONE)


async def _push(websocket: WebSocket, access: Access, feed: Feed) -> None:
    sent: Mapping[str, object] = {}
    async with aclosing(access.follow(feed)) as updates:
        async for parts in updates:
            changed = {
                name: new for name, new in parts.items() if (old := sent.get(name)) is not new and old != new
            }
            changed.update(dict.fromkeys(sent.keys() - parts.keys()))
            sent = parts
            if changed:
                await websocket.send_text(_encode({"parts": _plain(changed)}).decode())


def _plain(parts: Mapping[str, object]) -> dict[str, object]:
    """msgspec takes no subclass of str, which rendered HTML is."""
    return {name: str.__str__(value) if isinstance(value, str) else value for name, value in parts.items()}


async def _answer_pings(websocket: WebSocket, access: Access, on_contact: Callable[[], None] | None) -> None:
    while (await websocket.receive())["type"] == "websocket.receive":
        if on_contact:
            on_contact()
        await websocket.send_json({"now": access.site.evenings.clock()})
