"""Editing the villages, the deck and the house rules of a draft. Each function returns a new draft."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from meneur import setup
from meneur.engine.catalogue import NIGHTS
from meneur.engine.mechanics.routes import check_routes
from meneur.engine.model.errors import Illegal, Invalid, Stale, unknown
from meneur.engine.model.settings import PRESETS, Settings, Value
from meneur.engine.model.setup import ClubCard
from meneur.engine.table import CLUB_PREFIX, FEWEST_SEATS, MOST_SEATS
from meneur.evening.draft.draft import Draft
from meneur.evening.draft.refitting import sizes_of, with_names_of
from meneur.evening.limits import LONGEST_CARD_TEXT, MOST_CLUB_CARDS
from meneur.setup import Plan
from meneur.setup.decks import VILLAGER
from meneur.setup.rosters import clean_name, name_key
from meneur.setup.rosters.names import visible
from meneur.setup.splits import check_split, split, usual_villages

SIDES = ("village", "wolves")
NIGHTFALL = "nightfall"


def with_preset(draft: Draft, rules: str) -> Draft:
    """Between MultiVillage and the rest, the split and the deck start again from the usual."""
    villages = len(draft.planned().villages)
    if rules == draft.preset:
        return draft
    if "multivillage" not in (rules, draft.preset):
        return _with_any_deck(draft, rules, villages, draft.deck)
    return _with_any_deck(draft, rules, None, None)


def with_villages(draft: Draft, villages: int) -> Draft:
    """Splitting one village is asking for MultiVillage, and merging several for the classic game.

    As many villages as there are already get their usual sizes back.
    """
    now = draft.planned()
    if len(now.villages) == villages:
        return _with_sizes(draft, split(now.players, villages))
    if (len(now.villages) > 1) == (villages > 1):
        return _with_any_deck(draft, draft.preset, villages, draft.deck)
    return _with_any_deck(draft, "multivillage" if villages > 1 else "classic", villages, None)


def _with_any_deck(draft: Draft, rules: str, villages: int | None, deck: str | None) -> Draft:
    try:
        return draft.with_table(rules, villages, deck)
    except Invalid:  # the simple deck fits villages that are too small for the others
        return draft.with_table(rules, villages, "simple")


def with_deck(draft: Draft, deck: str) -> Draft:
    """That deck as it usually is, in the same villages."""
    usual = replace(draft, deck=deck).usual_plan()
    return replace(draft, deck=deck).with_plan(with_names_of(draft.planned(), usual))


def is_edited(draft: Draft) -> bool:
    try:
        pairs = zip(draft.planned().villages, draft.usual_plan().villages, strict=True)
    except Invalid:
        return False
    return any(
        (village.cards, village.buildings) != (usual.cards, usual.buildings) for village, usual in pairs
    )


def with_edited(draft: Draft, plan: Plan) -> Draft:
    """A table that was worked on keeps its preset and its number of villages, whoever else comes."""
    return replace(draft, rules=plan.rules, villages=len(plan.villages)).with_plan(plan)


def resized(draft: Draft, village: int, *, more: bool) -> Draft:
    """One seat more, from the largest of the other villages, or one fewer, for the smallest."""
    sizes = sizes_of(draft.planned())
    others = [at for at in range(len(sizes)) if at != village]
    if not others or len(others) == len(sizes):
        raise Invalid("setup.error.no_such_village")
    step = 1 if more else -1
    sizes[max(others, key=lambda at: step * sizes[at])] -= step
    sizes[village] += step
    return _with_sizes(draft, sizes)


def _with_sizes(draft: Draft, sizes: Sequence[int]) -> Draft:
    check_split(sum(sizes), sizes)
    return with_edited(draft, draft.fitted(draft.worked_plan or draft.planned(), sizes))


def suggested_split(draft: Draft) -> tuple[int, ...] | None:
    """The sizes of villages that would suit those who have come better, if there are any."""
    if draft.plan is None or draft.worked_plan is None:
        return None
    sizes, players, planned_for = sizes_of(draft.plan), draft.plan.players, draft.worked_plan.players
    usual = split(players, usual_villages(players))
    fits = all(FEWEST_SEATS <= size <= MOST_SEATS for size in sizes)
    if len(usual) != len(sizes):
        was_chosen = (draft.villages or draft.rules) and usual_villages(planned_for) == len(usual)
        return None if was_chosen and fits else usual
    is_uneven = max(abs(size - share) for size, share in zip(sizes, usual, strict=True)) > 1
    return usual if not fits or (is_uneven and players != planned_for and not draft.sat) else None


def with_village_name(draft: Draft, village: int, typed: str) -> Draft:
    plan, name = draft.planned(), clean_name(typed)
    if not name:
        raise Illegal("draft.error.no_name")
    if any(name_key(name) == name_key(each.name) for at, each in enumerate(plan.villages) if at != village):
        raise Illegal("draft.error.name_taken", name=name)
    return with_edited(draft, setup.rename_village(plan, village, name))


def with_card(draft: Draft, village: int, card: str, *, more: bool) -> Draft:
    if card.startswith(CLUB_PREFIX):
        _check_designed(draft, card)
    return with_edited(draft, (setup.add_card if more else setup.remove_card)(draft.planned(), village, card))


def with_building(draft: Draft, village: int, building: str, *, more: bool) -> Draft:
    edit = setup.add_building if more else setup.remove_building
    return with_edited(draft, edit(draft.planned(), village, building))


def with_club_card(draft: Draft, design: ClubCard, village: int | None = None) -> Draft:
    """A design with no id is new, and takes a villager's place in `village` if there is one."""
    design = _checked(design)
    if any(own.id != design.id and name_key(own.name) == name_key(design.name) for own in draft.club_cards):
        raise Illegal("draft.error.name_taken", name=design.name)
    if design.id:
        _check_designed(draft, design.id)
        return replace(draft, club_cards=tuple(design if c.id == design.id else c for c in draft.club_cards))
    if len(draft.club_cards) >= MOST_CLUB_CARDS:
        raise Illegal("draft.error.club_cards", most=MOST_CLUB_CARDS)
    taken = {own.id for own in draft.club_cards}
    card = next(free for number in count(1) if (free := f"{CLUB_PREFIX}{number}") not in taken)
    draft = replace(draft, club_cards=(*draft.club_cards, replace(design, id=card)))
    for at, each in enumerate(draft.plan.villages if draft.plan else ()):
        if at == village and each.cards.get(VILLAGER):
            return with_card(draft, at, card, more=True)
    return draft


def with_club_cards(draft: Draft, designs: Sequence[ClubCard]) -> Draft:
    """Designs from another game. Each replaces the one of its name, or joins the others."""
    for design in designs:
        same = (own.id for own in draft.club_cards if name_key(own.name) == name_key(design.name))
        draft = with_club_card(draft, replace(design, id=next(same, "")))
    return draft


def without_club_card(draft: Draft, card: str) -> Draft:
    _check_designed(draft, card)
    if plan := draft.plan:
        for at, village in enumerate(plan.villages):
            for _ in range(village.cards.get(card, 0)):
                plan = setup.remove_card(plan, at, card)
        uncut = (replace(v, cuts=tuple(cut for cut in v.cuts if cut != card)) for v in plan.villages)
        draft = draft.with_plan(replace(plan, villages=tuple(uncut)))
    return replace(draft, club_cards=tuple(own for own in draft.club_cards if own.id != card))


def night_places(draft: Draft) -> list[str]:
    """The calls after which a club's card may wake, in this table's order."""
    order = Settings.of(draft.preset, draft.departures).night_order
    calls = (call for night in (NIGHTS[order], *NIGHTS.values()) for call in night)
    return [NIGHTFALL, *dict.fromkeys(call.name for call in calls if call.card and not call.silent)]


def _checked(design: ClubCard) -> ClubCard:
    design = replace(design, name=clean_name(design.name), text=" ".join(design.text.split()))
    if not design.name:
        raise Illegal("draft.error.no_name")
    if len(design.text) > LONGEST_CARD_TEXT:
        raise Illegal("draft.error.card_text", most=LONGEST_CARD_TEXT)
    if design.side not in SIDES:
        raise unknown("side", design.side, SIDES)
    if design.called_after is not None and design.called_after not in (places := night_places(Draft())):
        raise unknown("call", design.called_after, places)
    return replace(design, text=visible(design.text))


def _check_designed(draft: Draft, card: str) -> None:
    if all(own.id != card for own in draft.club_cards):
        raise Stale("draft.error.no_club_card")


def with_setting(draft: Draft, name: str, value: Value) -> Draft:
    """A setting that is put back follows the preset again."""
    Settings.of(draft.preset, {name: value})
    if isinstance(value, dict):
        check_routes(value, [village.name for village in draft.planned().villages])
    if not draft.allows(name, value):
        raise Invalid("error.table.captain_needed")
    settings = {**draft.settings, name: value}
    if value == getattr(PRESETS[draft.preset], name):
        del settings[name]
    return replace(draft, settings=settings)
