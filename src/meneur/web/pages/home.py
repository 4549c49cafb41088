"""What needs no link."""

import asyncio

from fastapi import APIRouter, Request
from starlette.responses import PlainTextResponse, Response

from meneur.web.rendering import page
from meneur.web.site import site_of

router = APIRouter()


@router.get("/")
async def home(request: Request) -> Response:
    return page(request, "home.html")


@router.get("/healthz")
async def health(request: Request) -> Response:
    await asyncio.to_thread(site_of(request).host.store.ping)
    return PlainTextResponse("ok")
