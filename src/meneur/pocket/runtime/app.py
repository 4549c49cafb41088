"""The web application, less what serves other devices."""

import asyncio
import secrets

from fastapi import APIRouter, FastAPI, Request
from starlette.responses import JSONResponse, Response

from meneur.hosting.evenings import Evenings
from meneur.hosting.store import Store
from meneur.web import gauge_queue, pages
from meneur.web.config import Config
from meneur.web.errors import LastResort, handle_errors
from meneur.web.gauge import Gauge
from meneur.web.middleware.limits import Limits
from meneur.web.middleware.one_device import OneDevice
from meneur.web.middleware.streams import Streams
from meneur.web.site import LOCAL_ORGANISER, Site, site_of

PAGES = tuple(name for name in pages.NAMES if name not in ("phone", "screen"))
_REST_SECONDS = 15  # a phone needs the gauge's memory back sooner than a server
_KEY = ("", "pocket", "key")  # its place on the shelf

router = APIRouter()


@router.get("/in-mid-game")
async def in_mid_game(request: Request) -> Response:
    """While it is true, an update waits."""
    games = await site_of(request).evenings.games(LOCAL_ORGANISER)
    return JSONResponse(any(game.summary.stage not in ("draft", "over") for game in games))


def routed() -> FastAPI:
    """It holds nothing of any device's, and cannot answer before `attach`."""
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    for name in PAGES:
        app.include_router(pages.router_of(name))
    app.include_router(router)
    handle_errors(app)
    app.add_middleware(OneDevice)
    app.add_middleware(Streams)
    app.add_middleware(Limits, public=False)
    app.add_middleware(LastResort)
    return app


async def attach(app: FastAPI, store: Store) -> None:
    await asyncio.to_thread(store.shelf.add, *_KEY, secrets.token_bytes(32))
    key = await asyncio.to_thread(store.shelf.get, *_KEY)
    assert key
    evenings = Evenings(store)
    app.state.site = Site(evenings, Config(key, one_device=True))
    gauge_queue.REST_SECONDS = _REST_SECONDS
    app.state.gauge = Gauge()
    app.state.timers = asyncio.create_task(evenings.run())
