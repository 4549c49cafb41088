"""Other devices: players' phones, bots in seats, the village screen, and a second console."""

from typing import Literal

from fastapi import APIRouter
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from meneur.engine.model.errors import Illegal
from meneur.evening import seats
from meneur.web import forms
from meneur.web.access import AsGm
from meneur.web.pages.console.console import Console, sheet
from meneur.web.site import player_link, public_link

router = APIRouter()


@router.get("/phones")
async def list_phones(request: Request, access: AsGm) -> HTMLResponse:
    site, public = access.site, await access.read(public_link)
    links = {"base": site.base_url(request), "code": site.keyring.code(public), "screen": site.path(public)}
    return await sheet(access, request, lambda console: console.render("sheets/phones", **links))


@router.post("/phones/{phone}/{decision}")
async def decide_on_phone(
    request: Request, access: AsGm, phone: str, decision: Literal["approve", "dismiss"]
) -> Response:
    decide = seats.approve if decision == "approve" else seats.dismiss
    await access.act(lambda evening: decide(evening, phone, village=access.village))
    return forms.done(request, access.path)


@router.post("/players/{player}/link")
async def issue_link(request: Request, access: AsGm, player: int) -> Response:
    await access.act(lambda evening: seats.issue(evening, player, village=access.village))
    return forms.done(request, access.path)


@router.get("/players/{player}/link")
async def show_link(request: Request, access: AsGm, player: int) -> HTMLResponse:
    def draw(console: Console) -> Markup:
        for device in console.own.devices:
            if device.player == player and device.state == "seated":
                url = access.site.url(request, player_link(access.game_id, device.id))
                return console.render("sheets/link", name=console.narrator.player(player), url=url)
        raise Illegal("evening.error.not_seated")

    return await sheet(access, request, draw)


@router.post("/players/{player}/bot")
async def seat_bot(request: Request, access: AsGm, player: int) -> Response:
    plays = forms.text(await request.form(), "plays") == "1"
    await access.act(lambda evening: seats.set_bot(evening, player, plays, village=access.village))
    return forms.done(request, access.path)


@router.get("/take-over")
async def show_own_link(request: Request, access: AsGm) -> HTMLResponse:
    url = access.site.url(request, access.link)
    return await sheet(access, request, lambda console: console.render("sheets/take_over", url=url))
