"""Live updates, over a WebSocket or by polling.

A viewer is sent the parts of his view that have changed, and nothing at all if none has: a message that came
whenever the seer acted would give her away. For the same reason a poll is answered at once, from the view and
the clock alone.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass
from hashlib import blake2b
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Query
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from meneur.evening import Evening
from meneur.web.access import Access

# The parts of a view, by name: HTML for a page, or anything that has a JSON form.
Feed = Callable[[Evening], Mapping[str, object]]

GONE = 4403  # the link no longer opens anything: do not connect again
TRY_LATER = 1013
LONGEST_SEEN = 30_000
Seen = Annotated[str, Query(max_length=LONGEST_SEEN, description="As the last reply gave it.")]
_CLOSED = (WebSocketDisconnect, RuntimeError, OSError)
_encode = msgspec.json.Encoder(enc_hook=str.__str__).encode  # rendered HTML is a subclass of str


@dataclass(frozen=True, slots=True)
class Source:
    """What one viewer follows."""

    access: Access
    feed: Feed
    on_contact: Callable[[], None] = lambda: None


@dataclass(frozen=True, slots=True)
class Update:
    """The parts that have changed, with null for one that has gone."""

    parts: Mapping[str, Any]
    seen: str  # for the next poll to send back
    now: float


Opener = Callable[..., Awaitable[Source]]


def updates(router: APIRouter, path: str) -> Callable[[Opener], Opener]:
    """Serves a page's source at this path, both ways. The function takes its arguments as a route does."""

    def serve(opener: Opener) -> Opener:
        @router.websocket(path)
        async def by_socket(websocket: WebSocket, source: Annotated[Source, Depends(opener)]) -> None:
            await stream(websocket, source)

        @router.get(path)
        async def by_polling(source: Annotated[Source, Depends(opener)], seen: Seen = "") -> Response:
            return await poll(source, seen)

        return opener

    return serve


async def poll(source: Source, seen: str) -> Response:
    """`seen` has a digest of each part that the viewer holds, so that any process can answer."""
    access, parts = source.access, await source.access.read(source.feed)
    source.on_contact()
    held = dict(entry.partition(":")[::2] for entry in seen.split(",") if entry)
    digests = {name: blake2b(_encode(value), digest_size=6).hexdigest() for name, value in parts.items()}
    changed = {name: value for name, value in parts.items() if digests[name] != held.get(name)}
    gone = {name: None for name in held if name not in parts}
    update = Update(changed | gone, ",".join(map(":".join, digests.items())), access.site.evenings.clock())
    return Response(_encode(update), media_type="application/json")


async def stream(websocket: WebSocket, source: Source) -> None:
    """Sends `{"parts": {name: value}}`, with null for a part that has gone, and `{"now"}` for any ping."""
    if websocket.application_state is WebSocketState.CONNECTING:
        await websocket.accept()
    jobs = [asyncio.create_task(job(websocket, source)) for job in (_push, _answer_pings)]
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


async def _push(websocket: WebSocket, source: Source) -> None:
    sent: Mapping[str, object] = {}
    async with aclosing(source.access.follow(source.feed)) as views:
        async for parts in views:
            changed = {
                name: new for name, new in parts.items() if (old := sent.get(name)) is not new and old != new
            }
            changed.update(dict.fromkeys(sent.keys() - parts.keys()))
            sent = parts
            if changed:
                message = _encode({"parts": changed}).decode()
                await asyncio.sleep(0)  # all look, then all are sent to: a burst of writes is cheaper
                await websocket.send_text(message)


async def _answer_pings(websocket: WebSocket, source: Source) -> None:
    while (await websocket.receive())["type"] == "websocket.receive":
        source.on_contact()
        await websocket.send_json({"now": source.access.site.evenings.clock()})
