"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from meneur.hosting.evenings import Evenings
from meneur.web import api, pages
from meneur.web.config import Config
from meneur.web.errors import LastResort, handle_errors
from meneur.web.gauge import Gauge
from meneur.web.middleware.guard import SafeHeaders, SameOrigin
from meneur.web.middleware.limits import Limits
from meneur.web.middleware.one_device import OneDevice
from meneur.web.middleware.request_log import RequestLog
from meneur.web.middleware.streams import Streams
from meneur.web.middleware.turns import TakeTurns
from meneur.web.site import Site
from meneur.web.static_files import VersionedFiles


def create_app(evenings: Evenings, config: Config) -> FastAPI:
    site = Site(evenings, config)

    @asynccontextmanager
    async def keep_time(app: FastAPI) -> AsyncIterator[None]:
        chores = asyncio.gather(evenings.run(), site.quotas.run())
        with closing(Gauge()) as app.state.gauge:
            yield
        chores.cancel()
        with suppress(asyncio.CancelledError):
            await chores

    # FastAPI's own documentation pages would load scripts from another site.
    app = FastAPI(
        title="Meneur",
        version=version("meneur"),
        openapi_url="/api/v1/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=keep_time,
    )
    app.state.site = site
    app.include_router(api.router)
    for name in pages.NAMES:
        app.include_router(pages.router_of(name), include_in_schema=False)
    app.mount("/static", VersionedFiles())
    handle_errors(app)
    # From the innermost to the outermost.
    if config.one_device:
        app.add_middleware(OneDevice)
    app.add_middleware(TakeTurns)
    app.add_middleware(Streams)
    app.add_middleware(Limits, public=config.public)
    app.add_middleware(SameOrigin)
    app.add_middleware(LastResort)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=5)
    app.add_middleware(SafeHeaders)
    app.add_middleware(RequestLog)
    return app
