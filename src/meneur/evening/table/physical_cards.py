"""Recording physical cards: the GM is asked who has each card, then each building. The last are inferred."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.setup import Setup, VillageSetup
from meneur.engine.table import check
from meneur.evening import facts

if TYPE_CHECKING:
    from meneur.evening.state import State

_NO_BUILDING = ""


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
    buildings: Mapping[int, str]  # by tenant, so far
    empty_buildings: Sequence[str]
    asking_building: str | None  # once the cards are done
    may_be_empty: bool
    has_tenants: bool  # if not, confirming leaves the buildings to the app's lots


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
    cards, spare, card = _handed_out(_asking_order(table), held.holders, seats)
    buildings, empty, building = _handed_out(_buildings_order(table), held.tenants, seats)
    return Recording(
        f"{state.reopenings}.{held.edits}" if state.reopenings else str(held.edits),
        seats,
        cards,
        spare,
        card,
        len(spare) < len(table.spare),
        held.confirmed,
        bool(held.holders or held.tenants),
        {tenant: house for tenant, house in buildings.items() if house != _NO_BUILDING},
        [house for house in empty if house != _NO_BUILDING],
        None if card else building,
        len(empty) < len(table.empty_buildings),
        bool(held.tenants) or building is None,
    )


def _handed_out(
    order: Sequence[str], holders: Sequence[int | None], seats: Sequence[int]
) -> tuple[dict[int, str], list[str], str | None]:
    """Who has what, what nobody has, and what to ask for next. Once one kind is left, the rest follows."""
    asked, left = list(zip(holders, order, strict=False)), order[len(holders) :]
    given = {holder: thing for holder, thing in asked if holder is not None}
    unheld = [thing for holder, thing in asked if holder is None]
    free = [seat for seat in seats if seat not in given]
    if len(set(left)) > 1 and free:
        return given, unheld, left[0]
    return given | dict(zip(free, left, strict=False)), [*unheld, *left[len(free) :]], None


def _buildings_order(table: VillageSetup) -> list[str]:
    """The farms come after the others, and the vagabonds last, where they cost no tap."""
    counts = Counter([*(seat.building for seat in table.seats if seat.building), *table.empty_buildings])
    houses = [house for house in sorted(BUILDINGS, key=counts.__getitem__) for _ in range(counts[house])]
    return houses + [_NO_BUILDING for seat in table.seats if not seat.building]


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


def house(state: State, village: int, token: str, tenant: int | None) -> None:
    """The building that is being asked for is this player's, or else an empty one."""
    held, so_far = _open(state, village, token)
    is_free = tenant in so_far.seats and tenant not in so_far.buildings
    if (
        held.confirmed
        or not so_far.asking_building
        or not (so_far.may_be_empty if tenant is None else is_free)
    ):
        raise Illegal("door.error.tenant")
    state.record(facts.Held(village, held.holders, False, held.edits + 1, (*held.tenants, tenant)))


def take_back(state: State, village: int, token: str) -> None:
    held, _ = _open(state, village, token)
    holders, tenants = held.holders, held.tenants
    if not held.confirmed:
        holders, tenants = (holders, tenants[:-1]) if tenants else (holders[:-1], ())
    state.record(facts.Held(village, holders, False, held.edits + 1, tenants))


def confirm(state: State, village: int, token: str) -> None:
    """The game starts when every village has confirmed."""
    held, so_far = _open(state, village, token)
    if so_far.asking is not None:
        raise Illegal("evening.error.holder")
    if so_far.asking_building and so_far.has_tenants:
        raise Illegal("door.error.tenant")
    setup = _setup(state, village)
    check(replace(setup, villages=[_as_recorded(setup.villages[village], so_far)]))
    state.record(facts.Held(village, held.holders, True, held.edits + 1, held.tenants))
    recordings = [recording(state, index) for index in range(len(setup.villages))]
    if all(so_far.confirmed for so_far in recordings):
        villages = tuple(map(_as_recorded, setup.villages, recordings))
        state.record(facts.Started(replace(setup, villages=villages), state.now))


def _as_recorded(table: VillageSetup, so_far: Recording) -> VillageSetup:
    seats = [replace(seat, card=so_far.cards[at]) for at, seat in zip(so_far.seats, table.seats, strict=True)]
    if so_far.has_tenants:
        pairs = zip(so_far.seats, seats, strict=True)
        seats = [replace(seat, building=so_far.buildings.get(at)) for at, seat in pairs]
        table = replace(table, empty_buildings=tuple(so_far.empty_buildings))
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
