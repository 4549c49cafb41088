"""Recording physical cards: the GM is asked for each card's holder, and the last cards are inferred."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from meneur.engine.catalogue import CARDS
from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.setup import Setup, VillageSetup
from meneur.engine.table import check
from meneur.evening import facts
from meneur.evening.evening import Evening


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


def recording(evening: Evening, village: int) -> Recording:
    setup = _setup(evening, village)
    table, held = setup.villages[village], evening.held.get(village, facts.Held(village))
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


def hold(evening: Evening, village: int, token: str, holder: int | None) -> None:
    """The card that is being asked for is this player's, or else a spare one."""
    held, state = _open(evening, village, token)
    is_free = holder in state.seats and holder not in state.cards
    if state.asking is None or not (state.may_be_spare if holder is None else is_free):
        raise Illegal("evening.error.holder")
    evening.record(facts.Held(village, (*held.holders, holder), False, held.edits + 1))


def take_back(evening: Evening, village: int, token: str) -> None:
    held, _ = _open(evening, village, token)
    holders = held.holders if held.confirmed else held.holders[:-1]
    evening.record(facts.Held(village, holders, False, held.edits + 1))


def confirm(evening: Evening, village: int, token: str) -> None:
    """The game starts when every village has confirmed."""
    held, state = _open(evening, village, token)
    if state.asking is not None:
        raise Illegal("evening.error.holder")
    setup = _setup(evening, village)
    check(replace(setup, villages=[_as_recorded(setup.villages[village], state)]))
    evening.record(facts.Held(village, held.holders, True, held.edits + 1))
    states = [recording(evening, index) for index in range(len(setup.villages))]
    if all(state.confirmed for state in states):
        villages = tuple(map(_as_recorded, setup.villages, states))
        evening.record(facts.Started(replace(setup, villages=villages), evening.now))


def _as_recorded(table: VillageSetup, state: Recording) -> VillageSetup:
    seats = [replace(seat, card=state.cards[at]) for at, seat in zip(state.seats, table.seats, strict=True)]
    return replace(table, seats=tuple(seats), spare=tuple(state.spare))


def _setup(evening: Evening, village: int) -> Setup:
    if evening.stage != "recording" or evening.dealt is None:
        raise Stale("error.stale")
    if not 0 <= village < len(evening.dealt.villages):
        raise Illegal("error.no_such_village")
    return evening.dealt


def _open(evening: Evening, village: int, token: str) -> tuple[facts.Held, Recording]:
    state = recording(evening, village)
    if token != state.token:
        raise Stale("error.stale")
    return evening.held.get(village, facts.Held(village)), state
