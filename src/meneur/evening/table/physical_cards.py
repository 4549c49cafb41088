"""Recording physical cards: the GM is asked for each card's holder, and the last cards are inferred."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from meneur.engine.catalogue import CARDS
from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.setup import Setup, VillageSetup
from meneur.engine.table import check
from meneur.evening import facts

if TYPE_CHECKING:
    from meneur.evening.state import State


@dataclass(frozen=True, slots=True)
class Recording:
    """How far one village has got."""

    token: str
    seats: Sequence[int]
    cards: Mapping[int, str]  # by holder, so far
    spare: Sequence[str]
    asking: str | None  # the card whose holder is wanted; None once the rest follows
    may_be_spare: bool
    confirmed: bool
    can_undo: bool


class PhysicalCards:
    absorbs = (facts.Held,)

    def __init__(self) -> None:
        self.held: dict[int, facts.Held] = {}  # by village

    def absorb(self, fact: facts.Held) -> None:
        self.held[fact.village] = fact


def recording(state: State, village: int) -> Recording:
    setup = _setup(state, village)
    table, held = setup.villages[village], state.cards.held.get(village, facts.Held(village))
    first = sum(len(earlier.seats) for earlier in setup.villages[:village])
    seats = list(range(first, first + len(table.seats)))
    order = _asking_order(table)
    asked, left = list(zip(held.holders, order, strict=False)), order[len(held.holders) :]
    cards = {holder: card for holder, card in asked if holder is not None}
    spare = [card for holder, card in asked if holder is None]
    free = [seat for seat in seats if seat not in cards]
    if len(set(left)) <= 1 or not free:
        cards.update(zip(free, left, strict=False))
        spare, left = spare + left[len(free) :], []
    return Recording(
        str(held.edits),
        seats,
        cards,
        spare,
        left[0] if left else None,
        len(spare) < len(table.spare),
        held.confirmed,
        bool(held.holders),
    )


def _asking_order(table: VillageSetup) -> list[str]:
    """As the catalogue lists them, but with the commonest card last, where it costs no tap."""
    counts = Counter([*(seat.card for seat in table.seats), *table.spare])
    listed = [*(card for card in CARDS if card in counts), *sorted(set(counts) - set(CARDS))]
    commonest = max(listed, key=counts.__getitem__)
    return [card for card in sorted(listed, key=lambda card: card == commonest) for _ in range(counts[card])]


def hold(state: State, village: int, token: str, holder: int | None) -> None:
    """The card that is being asked for is this player's, or else a spare one."""
    held, so_far = _open(state, village, token)
    is_free = holder in so_far.seats and holder not in so_far.cards
    if so_far.asking is None or not (so_far.may_be_spare if holder is None else is_free):
        raise Illegal("evening.error.holder")
    state.record(facts.Held(village, (*held.holders, holder), False, held.edits + 1))


def take_back(state: State, village: int, token: str) -> None:
    held, _ = _open(state, village, token)
    holders = held.holders if held.confirmed else held.holders[:-1]
    state.record(facts.Held(village, holders, False, held.edits + 1))


def confirm(state: State, village: int, token: str) -> None:
    """The game starts when every village has confirmed."""
    held, so_far = _open(state, village, token)
    if so_far.asking is not None:
        raise Illegal("evening.error.holder")
    setup = _setup(state, village)
    check(replace(setup, villages=[_as_recorded(setup.villages[village], so_far)]))
    state.record(facts.Held(village, held.holders, True, held.edits + 1))
    recordings = [recording(state, index) for index in range(len(setup.villages))]
    if all(so_far.confirmed for so_far in recordings):
        villages = tuple(map(_as_recorded, setup.villages, recordings))
        state.record(facts.Started(replace(setup, villages=villages), state.now))


def _as_recorded(table: VillageSetup, so_far: Recording) -> VillageSetup:
    seats = [replace(seat, card=so_far.cards[at]) for at, seat in zip(so_far.seats, table.seats, strict=True)]
    return replace(table, seats=tuple(seats), spare=tuple(so_far.spare))


def _setup(state: State, village: int) -> Setup:
    if state.stage != "recording" or state.dealt is None:
        raise Stale("error.stale")
    if not 0 <= village < len(state.dealt.villages):
        raise Illegal("error.no_such_village")
    return state.dealt


def _open(state: State, village: int, token: str) -> tuple[facts.Held, Recording]:
    so_far = recording(state, village)
    if token != so_far.token:
        raise Stale("error.stale")
    return state.cards.held.get(village, facts.Held(village)), so_far
