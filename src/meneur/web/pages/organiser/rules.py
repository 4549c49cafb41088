"""The rules in force, on a screen or on one sheet. They follow from public facts alone."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.model.settings import Settings
from meneur.evening.evening import Evening
from meneur.text import Narrator, Wording
from meneur.text.rules import RuleInForce, rules_in_force
from meneur.web.access import Access
from meneur.web.language import wording_of
from meneur.web.pages.organiser.viewers import AsViewer
from meneur.web.rendering import page

router = APIRouter()
print_router = APIRouter()


@router.get("/rules")
async def show_rules(request: Request, access: AsViewer) -> Response:
    return await _rules_page(request, access, "paper/rules.html")


@print_router.get("/print/rules")
async def print_rules(request: Request, access: AsViewer) -> Response:
    return await _rules_page(request, access, "paper/rules_sheet.html")


async def _rules_page(request: Request, access: Access, template: str) -> Response:
    narrator, rules, is_secret = await access.read(lambda evening: _in_force(evening, wording_of(request)))
    return page(
        request,
        template,
        t=narrator.wording,
        path=access.path,
        may_print=access.link.kind in ("organiser", "gm"),
        preset=narrator.rules,
        rules=rules,
        is_secret=is_secret,
    )


def _in_force(evening: Evening, wording: Wording) -> tuple[Narrator, list[RuleInForce], bool]:
    """With the rules comes whether the deck is a secret, in which case they cover every card."""
    draft, setup = evening.draft, evening.dealt
    preset, club_cards = (setup.rules, setup.club_cards) if setup else (draft.preset, draft.club_cards)
    settings = Settings.of(preset, setup.settings if setup else draft.departures)
    is_secret = settings.deck_is_secret and evening.stage != "over"
    present = _on_the_table(evening)
    # In the catalogue's order: that of the seats would say who holds what.
    cards = [card for card in (*CARDS, *(own.id for own in club_cards)) if is_secret or card in present]
    buildings = [building for building in BUILDINGS if building in present]
    narrator = Narrator(wording, {}, evening.village_names, preset, club_cards)
    return narrator, rules_in_force(settings, preset, cards, buildings, narrator), is_secret


def _on_the_table(evening: Evening) -> set[str | None]:
    """The cards and buildings that were planned or dealt, and any that have been seen since."""
    if evening.dealt is None:
        planned = evening.draft.plan.villages if evening.draft.plan else ()
        return {name for village in planned for name in (*village.cards, *village.buildings)}
    present: set[str | None] = set()
    for table in evening.dealt.villages:
        present.update(table.spare, table.stage, table.empty_buildings)
        present.update(name for seat in table.seats for name in (seat.card, seat.building))
    for village in evening.game.public_view().villages if evening.started else ():
        present.update(name for seat in village.seats for name in (seat.card, seat.building))
    return present
