"""From a dealt table back to its set-up, until the first night falls."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from meneur.engine.model.commands import Amend
from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.setup import Setup, VillageSetup
from meneur.evening import facts
from meneur.evening.draft.circles import Circles, with_empty_chairs, without
from meneur.evening.draft.draft import Draft
from meneur.setup import Plan, VillagePlan
from meneur.setup.decks import VILLAGER, in_order
from meneur.setup.rosters import tell_apart

if TYPE_CHECKING:
    from meneur.evening.state import State


def token(state: State) -> str | None:
    """It names this deal. None if the game cannot go back."""
    if state.stage in ("draft", "over") or state.options.rehearsal:
        return None
    if state.started and any(village.day for village in state.game.progress()):
        return None
    return str(state.reopenings)


def reopen(state: State, named: str) -> None:
    """The cards and all that has happened since are forgotten. The people and their phones stay."""
    if state.stage == "draft" or named != str(state.reopenings):
        raise Stale("error.stale")
    if token(state) is None:
        raise Illegal("door.error.too_late")
    names, draft = state.names, _with_amendments(state, _as_it_stands(state))
    state.record(facts.Reopened())
    state.record(facts.Drafted(draft))
    waiting = set(draft.absent) - set(names.values())
    for phone in list(state.devices.phones.values()):
        if phone.state == "seated" and phone.player is not None:
            state.record(facts.Phone(phone.id, names[phone.player], "lobby"))
        elif phone.state == "unseated" and phone.name in waiting:
            waiting.remove(phone.name)
            state.record(facts.Phone(phone.id, phone.name, "lobby"))
        elif phone.state == "asking" and phone.player is not None:  # it still needs approving
            state.record(facts.Phone(phone.id, names[phone.player], "asking"))


def _with_amendments(state: State, draft: Draft) -> Draft:
    """A rule that has been changed since the deal stays changed."""
    for move in state.game.moves if state.started else ():
        if isinstance(move, Amend):
            draft = replace(draft, settings={**draft.settings, **move.settings})
    return draft.with_routes_refitted()


def _as_it_stands(state: State) -> Draft:
    """The draft, with what the GMs have corrected: names, latecomers, seats and departures."""
    assert state.dealt
    draft, names = _as_dealt(state.draft, state.dealt), state.names
    dealt = [seat.name for village in state.dealt.villages for seat in village.seats]
    renamed = {old: names[player] for player, old in enumerate(dealt) if names[player] != old}
    # A substitute may be one of those who had not come.
    draft = draft.with_names([n for n in draft.names if n in dealt or n not in renamed.values()])
    draft = draft.renamed(renamed)
    draft = replace(draft, bots=_bots(state, draft))
    if not state.started:
        return draft
    villages = state.game.public_view().villages
    gone = {seat.name for village in villages for seat in village.seats if seat.went_home}
    circles = tuple(tuple(seat.name for seat in village.seats) for village in villages)
    if circles == draft.circles and not gone:
        return draft
    away = set(draft.absent) - set(names.values())
    chairs = with_empty_chairs(circles, without(draft.all_chairs, set(draft.absent) - away), away)
    listed = tuple(tell_apart(dict.fromkeys((*draft.names, *names.values()))))
    return replace(draft, names=listed, absent=tuple(n for n in listed if n in away | gone)).with_chairs(
        chairs
    )


def _bots(state: State, draft: Draft) -> tuple[str, ...]:
    playing = [name for player, name in state.names.items() if player in state.devices.bots]
    kept = (name for name in draft.bots if name in playing or name in draft.absent)
    return tuple(dict.fromkeys((*kept, *playing)))


def _as_dealt(draft: Draft, setup: Setup) -> Draft:
    """A table that a program has laid out never was the draft's."""
    circles: Circles = tuple(tuple(seat.name for seat in village.seats) for village in setup.villages)
    plan = Plan(setup.rules, tuple(map(_planned, setup.villages)))
    if draft.plan and draft.circles == circles:
        uncut = tuple(replace(village, cuts=()) for village in draft.plan.villages)
        if replace(draft.plan, villages=uncut) == plan:
            return draft
    table = replace(draft, names=sum(circles, ()), absent=(), chairs=(), circles=circles, swapped=(), sat=())
    return replace(table, rules=plan.rules, villages=len(circles)).with_plan(plan)


def _planned(table: VillageSetup) -> VillagePlan:
    """It counts the cards, and so says nothing of who held which."""
    held = Counter(seat.card for seat in table.seats)
    cards = held + Counter(table.spare) - Counter({VILLAGER: len(table.spare)})
    houses = Counter([*(seat.building for seat in table.seats if seat.building), *table.empty_buildings])
    deck = cards if cards.total() == held.total() else held
    return VillagePlan(table.name, len(table.seats), in_order(deck), dict(sorted(houses.items())))
