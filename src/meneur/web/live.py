"""Live updates, over a WebSocket or by polling.

A viewer is sent the parts of his view that have changed, and nothing at all if none has: a message that came
whenever the seer acted would give her away. For the same reason a poll is answered at once, from the view and
the clock alone.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Query
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketState

from meneur.evening import Evening
from meneur.web.access import Access
from meneur.web.digests import digest

# The parts of a view, by name: HTML for a page, or anything that has a JSON form.
Feed = Callable[[Evening], Mapping[str, object]]

GONE = 4403  # the link no longer opens anything: do not connect again
TRY_LATER = 1013
LONGEST_SEEN = 30_000
Seen = Annotated[str, Query(max_length=LONGEST_SEEN, description="As the last reply gave it.")]
SOURCE = "meneur.source"  # in a WebSocket's scope
encode = msgspec.json.Encoder(enc_hook=str.__str__).encode  # rendered HTML is a subclass of str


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
    digests = {name: digest(encode(value)) for name, value in parts.items()}
    changed = {name: value for name, value in parts.items() if digests[name] != held.get(name)}
    gone = {name: None for name in held if name not in parts}
    update = Update(changed | gone, ",".join(map(":".join, digests.items())), access.site.evenings.clock())
    return Response(encode(update), media_type="application/json")


async def stream(websocket: WebSocket, source: Source) -> None:
    """Hands the socket to the `Streams` middleware, which feeds it once the route has returned."""
    if websocket.application_state is WebSocketState.CONNECTING:
        await websocket.accept()
    websocket.scope[SOURCE] = source
