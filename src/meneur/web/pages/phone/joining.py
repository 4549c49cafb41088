"""From a code or a QR code to a phone's own page."""

from collections.abc import Mapping

from fastapi import APIRouter, Request
from starlette.datastructures import FormData
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Illegal, Invalid, Stale
from meneur.evening import Evening
from meneur.evening.actions.player import AskForName, AskForSeat, JoinLobby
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

_ENTRY_FIELDS = ("name", "listed", "namesake", "returning", "player")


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
    return await _way_on(request, access, {}) or await _entrance(request, access, "join")


@router.post("/s/{link}/join")
async def join(request: Request, access: AsPublic) -> Response:
    form = await request.form()
    entered = {field: forms.text(form, field) for field in _ENTRY_FIELDS if field in form}
    if onward := await _way_on(request, access, entered):
        return onward
    try:
        phone = await access.apply(_entry(form))
    except (Illegal, Invalid, Stale) as refusal:
        if refusal.key == "phone.join.taken":
            return await _entrance(request, access, "taken", status=409, name=refusal.values["name"])
        is_late = refusal.key == "evening.error.already_dealt"
        fault = sentence(wording_of(request), Stale("phone.join.dealt_meanwhile") if is_late else refusal)
        return await _entrance(
            request, access, "join", status=409, fault=fault, typed=forms.text(form, "name")
        )
    own = Access(access.site, player_link(access.game_id, phone), access.game_id)
    return remember(request, RedirectResponse(own.path, 303), own)


def chosen_seat(form: FormData) -> int:
    player = forms.number(form, "player")
    if player is None:
        raise Illegal("web.error.choose")
    return player


def _entry(form: FormData) -> JoinLobby | AskForName | AskForSeat:
    if "returning" in form:
        return AskForName(forms.text(form, "returning"))
    if "namesake" in form:
        return JoinLobby(forms.text(form, "namesake"))
    if "name" in form or "listed" in form:
        return JoinLobby(forms.text(form, "listed") or forms.text(form, "name"), is_namesake=False)
    return AskForSeat(chosen_seat(form))


def _is_borrowed(request: Request) -> bool:
    """Whoever holds the phone has said that he is none of those who have joined from it."""
    return "other" in request.query_params


async def _way_on(request: Request, access: Access, entered: Mapping[str, str]) -> Response | None:
    """For a game that another has followed, or a browser that has joined already, and may have been lent."""
    if sequel := await next_game(access):
        return RedirectResponse(f"{sequel.path}/join", 303)
    if not _is_borrowed(request) and (holders := await remembered(request, access.game_id)):
        return await _entrance(request, access, "whose", holders=holders, entered=entered)
    return None


async def _entrance(
    request: Request, access: Access, name: str, /, status: int = 200, **shown: object
) -> Response:
    door = f"{access.path}/join"
    context = {
        "fault": None,
        "typed": "",
        "door": f"{door}?other" if _is_borrowed(request) else door,
        **shown,
    }
    return page(
        request, f"phone/{name}.html", status=status, screen=await access.read(Evening.screen), **context
    )
