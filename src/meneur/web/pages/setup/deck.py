"""The second step: the villages, and what each is dealt."""

from collections import Counter
from hashlib import blake2b

from fastapi import APIRouter
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.model.errors import Illegal
from meneur.engine.model.setup import ClubCard
from meneur.engine.table import FEWEST_SEATS, MOST_SEATS, MOST_VILLAGES
from meneur.evening import drafting
from meneur.evening.boxes import boxes
from meneur.evening.draft import Draft
from meneur.evening.evening import Evening
from meneur.setup import warnings
from meneur.setup.decks import VILLAGER, in_order
from meneur.setup.splits import FEWEST_CLUB_SEATS
from meneur.text import Narrator
from meneur.web import forms
from meneur.web.access import AsOrganiser
from meneur.web.gauge import Deck
from meneur.web.pages.setup.editing import Form, edit, is_large

router = APIRouter(prefix="/deck")


def shown(evening: Evening, narrator: Narrator, village: int) -> dict[str, object]:
    draft, say = evening.draft, narrator.wording
    plan, can_be_dealt = draft.planned(), draft.obstacle() is None
    several = len(plan.villages) > 1
    needed = boxes(evening) if can_be_dealt else []
    return {
        "plan": plan,
        "at": village,
        "village": plan.villages[village],
        "several": several,
        "is_large": is_large(draft),
        "splits": {
            count: FEWEST_SEATS * count <= plan.players <= MOST_SEATS * count
            for count in range(1, MOST_VILLAGES + 1)
        },
        "decks": ("full", "light", "simple"),
        "fits_any_deck": min(each.size for each in plan.villages) >= FEWEST_CLUB_SEATS,
        "is_edited": drafting.is_edited(draft),
        "cards": [card for card in CARDS if not (several and CARDS[card].single_village)],
        "villager": VILLAGER,
        "names_of": lambda cards: [narrator.card(card) for card in cards],
        "buildings": BUILDINGS,
        "cautions": [
            say(caution.key, **caution.values)
            for caution in warnings(plan, draft.club_cards)
            if caution.key != "setup.warning.no_wolf"  # it stops the deal, and is shown as that
        ],
        "needed": needed,
        "all_cards": in_order(sum((Counter(box.cards) for box in needed), Counter[str]())),
        "all_buildings": sum((Counter(box.buildings) for box in needed), Counter[str]()),
        "odds_key": blake2b(Deck.of(draft).key, digest_size=6).hexdigest() if can_be_dealt else "",
        "has_club_card": bool(draft.dealt_club_cards),
        "undealt": [own.id for own in draft.club_cards if own not in draft.dealt_club_cards],
        "sides": drafting.SIDES,
        "night_places": drafting.night_places(draft),
        "longest_text": drafting.LONGEST_CARD_TEXT,
    }


@router.post("/table")
async def choose_table(request: Request, access: AsOrganiser, form: Form) -> Response:
    def change(draft: Draft) -> Draft:
        if rules := forms.text(form, "rules"):
            return drafting.with_preset(draft, rules)
        if deck := forms.text(form, "deck"):
            return drafting.with_deck(draft, deck)
        if (villages := forms.number(form, "villages")) is not None:
            return drafting.with_villages(draft, villages)
        raise Illegal("web.error.choose")

    return await edit(request, access, "deck", change)


@router.post("/{village:int}/name")
async def rename(request: Request, access: AsOrganiser, form: Form, village: int) -> Response:
    name = forms.text(form, "name")
    return await edit(request, access, "deck", lambda draft: drafting.with_village_name(draft, village, name))


@router.post("/{village:int}/size")
async def resize(request: Request, access: AsOrganiser, form: Form, village: int) -> Response:
    _, more = _tapped(form)
    return await edit(request, access, "deck", lambda draft: drafting.resized(draft, village, more=more))


@router.post("/{village:int}/cards")
async def count_card(request: Request, access: AsOrganiser, form: Form, village: int) -> Response:
    card, more = _tapped(form)
    return await edit(
        request, access, "deck", lambda draft: drafting.with_card(draft, village, card, more=more)
    )


@router.post("/{village:int}/buildings")
async def count_building(request: Request, access: AsOrganiser, form: Form, village: int) -> Response:
    building, more = _tapped(form)
    return await edit(
        request, access, "deck", lambda draft: drafting.with_building(draft, village, building, more=more)
    )


@router.post("/{village:int}/club-card")
async def design(request: Request, access: AsOrganiser, form: Form, village: int) -> Response:
    card, name, side, text, after = (forms.text(form, f) for f in ("card", "name", "side", "text", "after"))
    own = ClubCard(card, name, side, text, after or None)
    return await edit(request, access, "deck", lambda draft: drafting.with_club_card(draft, own, village))


@router.post("/club-card/remove")
async def discard(request: Request, access: AsOrganiser, form: Form) -> Response:
    card = forms.text(form, "card")
    return await edit(request, access, "deck", lambda draft: drafting.without_club_card(draft, card))


def _tapped(form: FormData) -> tuple[str, bool]:
    """What a + or a − button stands beside, and whether it was the +."""
    if what := forms.text(form, "more") or forms.text(form, "fewer"):
        return what, bool(forms.text(form, "more"))
    raise Illegal("web.error.choose")
