"""Choosing the address that phones are given, and checking that one can reach it."""

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from meneur.web import forms
from meneur.web.access import AtDesk
from meneur.web.responses import page
from meneur.web.site import site_of

router = APIRouter()


@router.post("/o/{link}/address")
async def choose_address(request: Request, desk: AtDesk) -> Response:
    await desk.choose_address(forms.text(await request.form(), "ip") or None)
    return RedirectResponse(f"{desk.path}?done=address#network", 303)


@router.get("/o/{link}/arrivals")
async def count_arrivals(request: Request, desk: AtDesk) -> Response:
    return JSONResponse(desk.network(request).arrivals)


@router.get("/reach")
async def be_reached(request: Request) -> Response:
    """What the check's QR code opens. The computer reaching itself proves nothing."""
    ends = [(request.scope.get(end) or ("",))[0] for end in ("client", "server")]
    if is_another_device := ends[0] != ends[1]:
        site_of(request).reach.arrivals += 1
    return page(request, "organiser/reached.html", is_another_device=is_another_device)
