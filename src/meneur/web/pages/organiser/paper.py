"""Sheets that hold secrets: the players' cards, and all that it takes to finish a game on paper."""

from collections.abc import Iterator
from functools import partial

from fastapi import APIRouter, Request
from starlette.responses import Response

from meneur.engine.buildings import bakery
from meneur.engine.catalogue import rulebook
from meneur.engine.model.errors import Illegal
from meneur.engine.views import GmView
from meneur.evening.evening import Evening
from meneur.text import Narrator
from meneur.text.script import dossier, script
from meneur.text.story import story
from meneur.web.access import Access
from meneur.web.language import wording_of
from meneur.web.pages.organiser.viewers import AsViewer
from meneur.web.rendering import page

router = APIRouter(prefix="/print")


@router.get("/cards")
async def print_cards(request: Request, access: AsViewer) -> Response:
    return await _sheet(request, access, "paper/cards.html")


@router.get("/state")
async def print_state(request: Request, access: AsViewer) -> Response:
    return await _sheet(request, access, "paper/state.html")


async def _sheet(request: Request, access: Access, template: str) -> Response:
    villages = await access.read(partial(_villages, access))
    narrator = Narrator.of(wording_of(request), villages[0])
    return page(
        request,
        template,
        t=narrator.wording,
        path=access.path,
        narrator=narrator,
        views=villages,
        script=script,
        dossier=dossier,
        story=story,
        night_order=_night_order,
    )


def _villages(access: Access, evening: Evening) -> list[GmView]:
    """A GM's own, or all of them for an organiser who does not play."""
    if not evening.options.gm:
        raise Illegal("evening.error.no_gm")
    chosen = [access.village] if access.link.kind == "gm" else range(len(evening.game.setup.villages))
    return [evening.game.gm_view(village) for village in chosen]


def _night_order(view: GmView) -> Iterator[str]:
    """The calls for whatever is in this village, or could come to it."""
    public = view.public
    present: set[str | None] = {None, *view.spare, *(secrets.power for secrets in view.secrets.values())}
    for village in public.villages:
        present.update(village.deck or (), village.stage)
    has_baker = any(seat.building == bakery.Bakery.name for seat in public.villages[view.village].seats)
    made = {event.data.get("call") for event in view.journal if event.kind == "called"}
    for call in rulebook(public.settings.night_order, tuple(public.club_cards)).night:
        if call.name in made or (has_baker if call is bakery.CALL else call.card in present):
            yield call.name
