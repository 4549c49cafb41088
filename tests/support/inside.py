"""The application with no network and no timers: the test alone moves the clock, so every run is the same."""

import asyncio
import re
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from functools import cache
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import httpx
from fastapi.routing import iter_route_contexts

from meneur.hosting.evenings import Evenings
from meneur.storage import Store
from meneur.web.app import create_app
from meneur.web.config import Config
from meneur.web.site import LOCAL_ORGANISER, Site
from tests.support.staging import NOBODY, Staged, opening, state_of

ADDRESS = "127.0.0.1:8000"
CONFIG = Config(b"a key for tests, and for nothing else")


@dataclass(frozen=True)
class Route:
    method: str  # or "WS"
    path: str

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def is_api(self):
        return self.path.startswith("/api/")

    def filled(self, **values):
        """Any parameter that is not given is 0."""
        return re.sub(r"\{(\w+)[^}]*\}", lambda found: str(values.get(found[1], 0)), self.path)


@cache
def _app():
    """FastAPI takes a while to prepare its routes, so one application serves each site in turn."""
    return create_app(Evenings(None), CONFIG)


def routes():
    """All that the application answers, so that a new route is tested without being listed."""
    return [
        Route(method, route.path)
        for route in iter_route_contexts(_app().routes)
        if route.endpoint
        for method in sorted(route.methods or ["WS"])
        if method != "HEAD"
    ]


class Socket:
    """A WebSocket. `received` has each message, and the code with which it was closed."""

    def __init__(self, path, first=None):
        self.received, self._outgoing = [], asyncio.Queue()
        self._outgoing.put_nowait({"type": "websocket.connect"})
        if first is not None:
            self._outgoing.put_nowait({"type": "websocket.receive", "text": first})
        path, _, query = path.partition("?")
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": path,
            "query_string": query.encode(),
            "headers": [(b"host", ADDRESS.encode())],
            "client": ("127.0.0.1", 1),
        }
        self._answered = asyncio.Event()
        self._task = asyncio.create_task(_app()(scope, self._outgoing.get, self._receive))
        self._task.add_done_callback(lambda _: self._answered.set())

    async def _receive(self, message):
        if message["type"] != "websocket.accept":
            self.received.append(message.get("text") or message.get("code"))
            self._answered.set()

    async def opened(self):
        await self._answered.wait()
        return self

    async def close(self):
        self._outgoing.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await self._task


class Inside:
    def __init__(self, store, http):
        self.now, self.http = 1_800_000_000.0, http
        self.site = _app().state.site = Site(Evenings(store, lambda: self.now), CONFIG)
        _app().middleware_stack = None  # built again, with nothing counted against any limit

    async def new_game(self, prepare=None, owner=LOCAL_ORGANISER):
        return await self.site.new_game(owner, opening(prepare))

    async def read(self, game, look):
        return await self.look(game, lambda evening: look(state_of(evening)))

    async def look(self, game, look):
        return await self.site.evenings.read(game, look)

    async def act(self, game, action):
        """Returns once every socket has been sent what follows from it."""
        result = await self.site.evenings.apply(game, NOBODY, Staged(action))
        await self.settle()
        return result

    async def settle(self):
        # Followers wait on nothing but this loop: one turn wakes them, and the others are to spare.
        for _ in range(5):
            await asyncio.sleep(0)

    async def send(self, route, link, values, headers=(), **options):
        """`link` goes where the route expects it. An organiser also names the game in the query."""
        headers = dict(headers) | ({"Authorization": f"Bearer {link}"} if route.is_api and link else {})
        query = {"game": values["game"]} if route.is_api and "game" in values else {}
        query |= options.pop("params", {})
        path = route.filled(link=link or "none", **values)
        return await self.http.request(route.method, path, headers=headers, params=query, **options)

    async def connect(self, route, link, values):
        path = route.filled(link=link or "none", **values)
        socket = Socket(f"{path}?game={values['game']}", link or "") if route.is_api else Socket(path)
        return await socket.opened()


async def _on_this_thread(function, /, *arguments, **keywords):
    return function(*arguments, **keywords)


@asynccontextmanager
async def inside(database):
    """Ids and salts are drawn from a fixed seed, and no thread can overtake another."""
    rng = Random(0)
    http = httpx.AsyncClient(
        transport=httpx.ASGITransport(_app()),
        base_url=f"http://{ADDRESS}",
        headers={"Accept-Encoding": "identity"},
    )
    with closing(Store.open(database)) as store:
        app = Inside(store, http)
        with (
            patch("secrets.token_hex", lambda size: rng.randbytes(size).hex()),
            patch("asyncio.to_thread", _on_this_thread),
            patch("meneur.storage.store.time", SimpleNamespace(time=app.site.evenings.clock)),
        ):
            async with http:
                yield app
