"""A GM's corrections: their list, the form of each, and carrying one out."""

from typing import get_args

from fastapi import APIRouter
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from meneur.engine.catalogue import CARDS
from meneur.engine.corrections import HARMLESS, LONGEST_TEXT
from meneur.engine.model.commands import Correction, CorrectionKind
from meneur.engine.model.state import PLAYING
from meneur.engine.views import SeatView
from meneur.evening import refereeing
from meneur.web import forms
from meneur.web.access import AsGm
from meneur.web.pages.console.console import Console, sheet
from meneur.web.pages.console.step import Choice

router = APIRouter()

_ABOUT_NOBODY = ("arrive", "potion", "skip")


@router.get("/corrections")
async def list_corrections(request: Request, access: AsGm) -> HTMLResponse:
    return await sheet(access, request, lambda c: c.render("sheets/corrections", kinds=possible(c)))


@router.get("/corrections/{kind}")
async def show_form(
    request: Request, access: AsGm, kind: CorrectionKind, player: int | None = None
) -> HTMLResponse:
    def draw(console: Console) -> Markup:
        return console.render(
            "sheets/correction",
            kind=kind,
            players=_players(console, kind),
            chosen=player,
            options=_options(console, kind),
            longest=LONGEST_TEXT,
        )

    return await sheet(access, request, draw)


@router.post("/corrections/{kind}")
async def correct(request: Request, access: AsGm, kind: CorrectionKind) -> Response:
    form = await request.form()
    correction = Correction(
        access.village,
        forms.text(form, "token"),
        kind,
        forms.number(form, "player"),
        forms.number(form, "target"),
        forms.text(form, "option") or None,
        forms.text(form, "text") or None,
    )
    await access.act(lambda evening: refereeing.correct(evening, correction, confirmed="confirmed" in form))
    return forms.done(request, access.path)


def possible(console: Console, player: SeatView | None = None) -> list[CorrectionKind]:
    """Those that make sense now, at this table or for this one player."""
    step = console.game.step
    needs = {
        "house": console.village.has_buildings,
        "move": bool(_options(console, "move")),
        "skip": step is not None and step.shape != "wait",
    }
    kinds = [
        kind for kind in get_args(CorrectionKind) if (step or kind in HARMLESS) and needs.get(kind, True)
    ]
    if player:
        return [kind for kind in kinds if player in _players(console, kind)]
    return [kind for kind in kinds if kind in _ABOUT_NOBODY or _players(console, kind)]


def _players(console: Console, kind: CorrectionKind) -> list[SeatView]:
    seats = console.village.seats
    if kind in _ABOUT_NOBODY:
        return []
    # The living too may need saving, from a bite or the rust. To list only them would tell who they are.
    if kind == "revive":
        return sorted(seats, key=lambda seat: seat.alive)
    return [seat for seat in seats if seat.alive or kind in HARMLESS]


def _options(console: Console, kind: CorrectionKind) -> list[Choice]:
    narrator, game, village = console.narrator, console.game, console.village
    say = narrator.wording
    match kind:
        case "card" | "arrive":
            alone = len(game.public.villages) == 1
            cards = [name for name, card in CARDS.items() if alone or not card.single_village]
            return [Choice(card, narrator.card(card), card) for card in (*cards, *narrator.club_cards)]
        case "side":
            return [Choice(side, narrator.side(side)) for side in ("village", "wolves")]
        case "seat":
            return [Choice(str(seat.id), seat.name) for seat in village.seats]
        case "house":
            held = (seat.building for seat in village.seats if seat.building)
            buildings = dict.fromkeys([*village.empty_buildings, *held])
            houses = [Choice(building, narrator.building(building), building) for building in buildings]
            return [*houses, Choice("", say("console.correct.no_building"))]
        case "potion":
            return [Choice(potion, narrator.option(kind, potion)) for potion in ("life", "death")]
        case "move":
            others = (v for v in game.public.villages if v is not village and v.outcome == PLAYING)
            return [Choice(other.name, other.name) for other in others]
        case _:
            return []
