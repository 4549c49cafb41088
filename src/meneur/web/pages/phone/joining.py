"""From a code or a QR code to a phone's own page."""

from fastapi import APIRouter, Request
from starlette.datastructures import FormData
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Illegal, Invalid, Stale
from meneur.evening import Evening
from meneur.evening.actions.player import AskForSeat, JoinLobby
from meneur.web import forms
from meneur.web.access import Access, AsPublic
from meneur.web.errors import sentence
from meneur.web.language import wording_of
from meneur.web.links import player_link
from meneur.web.pages.phone.returning import remember, remembered
from meneur.web.pages.shared.sequel import next_game
from meneur.web.responses import page
from meneur.web.site import WrongCode, site_of

router = APIRouter()


@router.get("/join")
async def ask_for_code(request: Request) -> Response:
    return page(request, "phone/code.html", typed="", fault=None)


@router.post("/join")
async def take_code(request: Request) -> Response:
    return await open_code(request, forms.text(await request.form(), "code"))


@router.get("/j/{code}")
async def open_code(request: Request, code: str) -> Response:
    site = site_of(request)
    try:
        return RedirectResponse(f"{site.path(await site.link_of_code(code))}/join", 303)
    except WrongCode as refusal:
        fault = sentence(wording_of(request), refusal)
        return page(request, "phone/code.html", status=404, typed=code[:12], fault=fault)


@router.get("/s/{link}/join")
async def offer_seats(request: Request, access: AsPublic) -> Response:
    return await _way_on(request, access) or await _names_page(request, access)


@router.post("/s/{link}/join")
async def join(request: Request, access: AsPublic) -> Response:
    if onward := await _way_on(request, access):
        return onward
    form = await request.form()
    try:
        phone = await access.apply(_entry(form))
    except (Illegal, Invalid, Stale) as refusal:
        is_late = refusal.key == "evening.error.already_dealt"
        fault = sentence(wording_of(request), Stale("phone.join.dealt_meanwhile") if is_late else refusal)
        return await _names_page(request, access, fault, forms.text(form, "name"))
    own = Access(access.site, player_link(access.game_id, phone), access.game_id)
    return remember(request, RedirectResponse(own.path, 303), own)


def chosen_seat(form: FormData) -> int:
    player = forms.number(form, "player")
    if player is None:
        raise Illegal("web.error.choose")
    return player


def _entry(form: FormData) -> JoinLobby | AskForSeat:
    if "name" in form or "listed" in form:
        listed = forms.text(form, "listed")
        return JoinLobby(listed or forms.text(form, "name"), is_listed=bool(listed))
    return AskForSeat(chosen_seat(form))


async def _way_on(request: Request, access: Access) -> Response | None:
    """For a browser that has joined already, or a game that another has followed."""
    if sequel := await next_game(access):
        return RedirectResponse(f"{sequel.path}/join", 303)
    own = await remembered(request, access.game_id)
    return RedirectResponse(own.path, 303) if own else None


async def _names_page(
    request: Request, access: Access, fault: str | None = None, typed: str = ""
) -> Response:
    screen = await access.read(Evening.screen)
    status = 409 if fault else 200
    return page(
        request, "phone/join.html", status=status, screen=screen, path=access.path, fault=fault, typed=typed
    )
