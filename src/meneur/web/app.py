"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from meneur.evening.host import Host
from meneur.web import api
from meneur.web.config import Config
from meneur.web.errors import handle_errors
from meneur.web.guard import Guard
from meneur.web.pages import console, home, organiser, phone, screen, setup
from meneur.web.site import Site


def create_app(host: Host, config: Config) -> FastAPI:
    @asynccontextmanager
    async def keep_time(_: FastAPI) -> AsyncIterator[None]:
        timers = asyncio.create_task(host.run())
        yield
        timers.cancel()
        with suppress(asyncio.CancelledError):
            await timers

    # FastAPI's own documentation pages would load scripts from another site.
    app = FastAPI(
        title="Meneur",
        version=version("meneur"),
        openapi_url="/api/v1/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=keep_time,
    )
    app.state.site = Site(host, config)
    app.include_router(api.router, prefix="/api/v1")
    for pages in (home, organiser, setup, console, screen, phone):
        app.include_router(pages.router, include_in_schema=False)
    app.mount("/static", StaticFiles(packages=[("meneur.web", "static")]))
    handle_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=5)
    app.add_middleware(Guard)
    return app
