"""The balance gauge. The page asks for it again and again, and each answer rests on more games."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from math import sqrt

from fastapi import APIRouter, FastAPI
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from meneur.engine.model.errors import Stale
from meneur.evening import drafting, organising
from meneur.evening.evening import Evening
from meneur.simulation import FAIR_WITHIN, Swap, Tally
from meneur.text import Narrator
from meneur.web.access import AsOrganiser
from meneur.web.gauge import Deck, Gauge
from meneur.web.language import wording_of
from meneur.web.pages.setup.editing import narrator_of
from meneur.web.rendering import part, templates


@asynccontextmanager
async def _keep_gauge(app: FastAPI) -> AsyncIterator[None]:
    with closing(Gauge()) as app.state.gauge:
        yield


router = APIRouter(prefix="/odds", lifespan=_keep_gauge)


@dataclass(frozen=True, slots=True)
class Reading:
    """One village's odds, in percent."""

    name: str
    village: int
    wolves: int
    margin: int
    verdict: str  # "even", "unsure", or the side that is ahead

    @classmethod
    def of(cls, tally: Tally, name: str, *, is_final: bool) -> "Reading":
        shares, lean = tally.shares(name), tally.lean(name)
        village = round(100 * shares["village"].value)
        wolves = min(100 - village, round(100 * shares["wolves"].value))
        margin = round(50 * max(share.high - share.low for share in shares.values()))
        noise = 2 / sqrt(tally.games)
        if abs(lean) > FAIR_WITHIN + (0 if is_final else noise):
            return cls(name, village, wolves, margin, "village" if lean > 0 else "wolves")
        return cls(name, village, wolves, margin, "even" if is_final else "unsure")


@router.get("")
async def sharpened(request: Request, access: AsOrganiser, village: int = 0) -> Response:
    deck = await access.read(_deck_of)
    tally = await _gauge(request).sharpen(deck, request.is_disconnected)
    is_final = tally.games >= deck.enough_games
    readings = [Reading.of(tally, name, is_final=is_final) for name in tally.villages]
    context = {"t": wording_of(request), "readings": readings, "games": tally.games, "final": is_final}
    macros = vars(templates.get_template("setup/odds.html").make_module(context))
    on_show = readings[village if 0 <= village < len(readings) else 0]
    return HTMLResponse(part("odds", macros["full"]()) + part("odds-brief", macros["brief"](on_show)))


@router.post("/fairer")
async def make_fairer(request: Request, access: AsOrganiser) -> Response:
    deck = await access.read(_deck_of)
    found = await _gauge(request).fairer(deck, request.is_disconnected)

    def apply(evening: Evening) -> str:
        if _deck_of(evening) != deck:
            raise Stale("setup_page.odds.changed_meanwhile")
        narrator = narrator_of(wording_of(request), evening.draft)
        if found is None:
            return narrator.wording("setup_page.odds.no_better")
        organising.redraft(evening, drafting.with_edited(evening.draft, found.plan))
        return " ".join(_told(swap, narrator) for swap in found.swaps)

    if await request.is_disconnected():  # nobody would be told what has changed
        return Response(status_code=204)
    return JSONResponse({"message": await access.act(apply), "changed": found is not None})


def _told(swap: Swap, narrator: Narrator) -> str:
    say, villages = narrator.wording, narrator.villages
    sentence = say(
        "setup_page.odds.swap", added=narrator.card(swap.added), removed=narrator.card(swap.removed)
    )
    return narrator.labelled(villages[swap.village], sentence) if len(villages) > 1 else sentence


def _deck_of(evening: Evening) -> Deck:
    organising.check_undealt(evening)
    return Deck.of(evening.draft)


def _gauge(request: Request) -> Gauge:
    gauge: Gauge = request.app.state.gauge
    return gauge
