"""The four pages of the set-up, kept up to date, and the deal that ends it."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from fastapi import APIRouter
from markupsafe import Markup
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.websockets import WebSocket

from meneur.evening import organising, seats
from meneur.evening.evening import Evening
from meneur.text import Narrator
from meneur.web import forms, live
from meneur.web.access import Access, AsOrganiser
from meneur.web.language import language_of, wording_of
from meneur.web.pages.setup import deck, names, rules, saving
from meneur.web.pages.setup.editing import address, narrator_of, token_of
from meneur.web.rendering import page, part, render, templates
from meneur.web.site import public_link

router = APIRouter()

Step = Literal["names", "deck", "seating", "rules"]
STEPS = ("names", "deck", "seating", "rules")

# What each step's templates are given, beside what they all get.
_SHOWN: Mapping[str, Callable[[Evening, Narrator, int], Mapping[str, object]]] = {
    "names": names.shown,
    "deck": deck.shown,
    "seating": lambda *_: {},
    "rules": rules.shown,
}


@router.get("")
async def first_step(request: Request, access: AsOrganiser) -> Response:
    return await _page(request, access, "names")


@router.get("/deck")
async def deck_step(request: Request, access: AsOrganiser) -> Response:
    return await _page(request, access, "deck")


@router.get("/deck/{village:int}")
async def deck_of_a_village(request: Request, access: AsOrganiser, village: int) -> Response:
    return await _page(request, access, "deck", village)


@router.get("/seating")
async def seating_step(request: Request, access: AsOrganiser) -> Response:
    return await _page(request, access, "seating")


@router.get("/rules")
async def rules_step(request: Request, access: AsOrganiser) -> Response:
    return await _page(request, access, "rules")


@router.websocket("/live/{step}/{village:int}")
async def updates(websocket: WebSocket, access: AsOrganiser, step: Step, village: int) -> None:
    def feed(evening: Evening) -> dict[str, Markup]:
        if elsewhere := _elsewhere(access, evening, step, village):
            onward = render("setup/live/onward.html", language_of(websocket), onward=elsewhere)
            return {"onward": part("onward", onward)}
        return _parts(step, _context(websocket, access, evening, step, village))

    await live.stream(websocket, access, feed)


@router.post("/deal")
async def deal(request: Request, access: AsOrganiser) -> Response:
    """A second tap finds the cards dealt, and goes on like the first."""
    await access.act(lambda evening: organising.deal_cards(evening) if evening.stage == "draft" else None)
    return forms.done(request, access.path)


async def _page(request: Request, access: Access, step: str, village: int = 0) -> Response:
    saved = await saving.listed(request, access, step)

    def respond(evening: Evening) -> Response:
        if elsewhere := _elsewhere(access, evening, step, village):
            return RedirectResponse(elsewhere, 303)
        context = _context(request, access, evening, step, village)
        return page(
            request,
            f"setup/{step}.html",
            live=f"{address(access)}/live/{step}/{village}",
            parts=_parts(step, context),
            saved=saved,
            **context,
        )

    return await access.read(respond)


def _elsewhere(access: Access, evening: Evening, step: str, village: int) -> str | None:
    """Where to go, if this page has nothing left to show."""
    if evening.stage != "draft":
        return access.path
    if step != "names" and evening.draft.plan is None:
        return address(access)
    if village and village >= len(evening.draft.circles):
        return address(access, step)
    return None


def _parts(step: str, context: dict[str, Any]) -> dict[str, Markup]:
    """Each public macro of the step's `live/` template is a part."""
    parts = {"onward": part("onward", "")}
    for template in ("flow", step):
        module = templates.get_template(f"setup/live/{template}.html").make_module(context)
        for name, macro in vars(module).items():
            if not name.startswith("_"):
                parts[name] = part(name, macro())
    return parts


def _context(
    connection: HTTPConnection, access: Access, evening: Evening, step: str, village: int
) -> dict[str, Any]:
    site, link, draft = access.site, public_link(evening), evening.draft
    narrator, phones = narrator_of(wording_of(connection), draft), seats.lobby_names(evening)
    obstacle = draft.obstacle()
    return {
        "t": narrator.wording,
        "narrator": narrator,
        "draft": draft,
        "token": token_of(draft),
        "phones": phones,
        "bots": set(draft.bots) - phones,
        "obstacle": narrator.wording.refusal(obstacle) if obstacle else None,
        "step": step,
        "steps": {name: address(access, name) for name in STEPS},
        "here": address(access),
        "desk": site.path(access.link),
        "join_url": site.url(connection, link) + "/join",
        "join_path": site.path(link) + "/join",
        "code_url": site.base_url(connection).partition("://")[2] + "/join",
        "code": site.keyring.code(link),
        **_SHOWN[step](evening, narrator, village),
    }
