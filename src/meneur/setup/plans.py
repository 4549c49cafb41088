"""A plan says what each village will be dealt. It names no player, and holds no secret."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.model.errors import Invalid, unknown
from meneur.engine.model.settings import PRESETS, Settings, Value
from meneur.engine.model.setup import ClubCard
from meneur.engine.table import CLUB_PREFIX, MOST_SEATS
from meneur.setup import decks, splits
from meneur.setup.decks import DECKS, VILLAGER


@dataclass(frozen=True, slots=True)
class VillagePlan:
    name: str
    size: int
    cards: Mapping[str, int]  # they add up to `size`: the villagers that a thief brings are not counted
    buildings: Mapping[str, int] = field(default_factory=dict)
    cuts: tuple[str, ...] = ()  # cards of the usual deck for which there was no room

    def wolves(self, club_cards: Sequence[ClubCard] = ()) -> int:
        return sum(count for card, count in self.cards.items() if is_wolf(card, club_cards))


@dataclass(frozen=True, slots=True)
class Plan:
    rules: str
    villages: tuple[VillagePlan, ...]  # of three, the second is the centre

    @property
    def players(self) -> int:
        return sum(village.size for village in self.villages)


def is_wolf(card: str, club_cards: Sequence[ClubCard] = ()) -> bool:
    if card in CARDS:
        return CARDS[card].wolf
    return any(own.id == card and own.side == "wolves" for own in club_cards)


def plan(
    players: int,
    *,
    rules: str | None = None,
    villages: int | None = None,
    sizes: Sequence[int] | None = None,
    deck: str | None = None,
    extra: Sequence[str] = (),
) -> Plan:
    """The usual table for this turnout. What is left out follows from what is given.

    `sizes` is a split of the organiser's own. Each card of `extra` is added to every village.
    """
    if rules is not None and rules not in PRESETS:
        raise unknown("rules", rules, PRESETS)
    if deck is not None and deck not in DECKS:
        raise Invalid("setup.error.unknown_deck", **unknown("deck", deck, DECKS).values)
    if sizes is None:
        if villages is None:
            villages = splits.usual_villages(players) if rules in (None, "multivillage") else 1
        sizes = splits.split(players, villages)
    elif villages not in (None, len(sizes)):
        raise Invalid("setup.error.sizes_and_villages", villages=villages, sizes=len(sizes))
    splits.check_split(players, sizes)
    for card in extra:
        _check_card(card, len(sizes))
    rules = rules or ("multivillage" if len(sizes) > 1 else "classic")
    deck = deck or ("full" if rules == "multivillage" else "simple")
    extra = [card for card in extra if card != VILLAGER]
    return Plan(rules, tuple(_village(at, sizes, rules, deck, extra) for at in range(len(sizes))))


def _village(at: int, sizes: Sequence[int], rules: str, deck: str, extra: Sequence[str]) -> VillagePlan:
    name, seats = splits.VILLAGE_NAMES[len(sizes)][at], sizes[at]
    is_side = len(sizes) == 3 and at != 1
    buildings = splits.usual_buildings(seats) if rules == "multivillage" and not is_side else {}
    if deck == "simple":
        return VillagePlan(name, seats, decks.simple_deck(seats, extra), buildings)
    if seats < splits.FEWEST_CLUB_SEATS:
        raise Invalid("setup.error.too_small_for_deck", size=seats, fewest=splits.FEWEST_CLUB_SEATS)
    cards, cuts = decks.club_deck(
        seats, extra, light=deck == "light", buildings=bool(buildings), first=at == 0
    )
    return VillagePlan(name, seats, cards, buildings, cuts)


def add_card(plan: Plan, village: int, card: str) -> Plan:
    """One more of this card in the village at that index, in a villager's place."""
    _check_card(card, len(plan.villages))
    old = _at(plan, village)
    if not old.cards.get(VILLAGER):
        raise Invalid("setup.error.no_villager", village=old.name)
    cuts = tuple(cut for cut in old.cuts if cut != card)
    return _with(plan, village, replace(old, cards=_swapped(old.cards, VILLAGER, card), cuts=cuts))


def remove_card(plan: Plan, village: int, card: str) -> Plan:
    """One fewer of this card. A villager takes its place."""
    old = _at(plan, village)
    if not old.cards.get(card):
        raise Invalid("setup.error.card_absent", village=old.name)
    return _with(plan, village, replace(old, cards=_swapped(old.cards, card, VILLAGER)))


def add_building(plan: Plan, village: int, building: str) -> Plan:
    old = _at(plan, village)
    buildings = Counter(old.buildings) + Counter([building])
    _check_buildings(old.name, buildings)
    return _with(plan, village, replace(old, buildings=dict(buildings)))


def remove_building(plan: Plan, village: int, building: str) -> Plan:
    old = _at(plan, village)
    if not old.buildings.get(building):
        raise Invalid("setup.error.building_absent", village=old.name)
    return _with(plan, village, replace(old, buildings=dict(Counter(old.buildings) - Counter([building]))))


def rename_village(plan: Plan, village: int, name: str) -> Plan:
    return _with(plan, village, replace(_at(plan, village), name=name))


def check_plan(plan: Plan, club_cards: Sequence[ClubCard] = ()) -> None:
    """Refuse a plan that no shuffle can make playable. One that is being edited may pass through such."""
    splits.check_split(plan.players, [village.size for village in plan.villages])
    known = {*CARDS, *(own.id for own in club_cards)}
    for village in plan.villages:
        for card in village.cards:
            if card not in known:
                raise unknown("card", card, known)
            _check_card(card, len(plan.villages))
        _check_buildings(village.name, village.buildings)
        if sum(village.cards.values()) != village.size or min(village.cards.values()) < 0:
            raise Invalid("setup.error.deck_size", village=village.name, size=village.size)
        if not village.wolves(club_cards):
            raise Invalid("setup.error.no_wolf", village=village.name)
        if village.wolves(club_cards) == village.size:
            raise Invalid("setup.error.only_wolves", village=village.name)


def check_undecided(plan: Plan, settings: Mapping[str, Value], club_cards: Sequence[ClubCard] = ()) -> None:
    """Refuse a plan in which the wolves are already as many as they need to be."""
    if Settings.of(plan.rules, settings).wolves_win_at == "parity":
        for village in plan.villages:
            if 2 * (wolves := village.wolves(club_cards)) >= village.size:
                raise Invalid(
                    "setup.error.already_won", village=village.name, count=wolves, size=village.size
                )


def with_cards(plan: Plan, cards: Sequence[Mapping[str, int]], club_cards: Sequence[ClubCard] = ()) -> Plan:
    """The same villages, each with a whole deck of its own."""
    if len(cards) != len(plan.villages):
        raise Invalid("setup.error.no_such_village")
    villages = [
        replace(village, cards=own, cuts=tuple(cut for cut in village.cuts if not own.get(cut)))
        for village, own in zip(plan.villages, cards, strict=True)
    ]
    check_plan(Plan(plan.rules, tuple(villages)), club_cards)
    return Plan(plan.rules, tuple(replace(each, cards=decks.in_order(each.cards)) for each in villages))


def _check_card(card: str, villages: int) -> None:
    if card.startswith(CLUB_PREFIX):
        return
    if card not in CARDS:
        raise unknown("card", card, CARDS)
    if villages > 1 and CARDS[card].single_village:
        raise Invalid("setup.error.single_village", card=card)


def _check_buildings(village: str, buildings: Mapping[str, int]) -> None:
    for building, count in buildings.items():
        if building not in BUILDINGS:
            raise unknown("building", building, BUILDINGS)
        if not 0 <= count <= (1 if BUILDINGS[building].unique else MOST_SEATS):
            raise Invalid("setup.error.building_count", village=village, most=MOST_SEATS)


def _swapped(cards: Mapping[str, int], out: str, into: str) -> dict[str, int]:
    return decks.in_order(Counter(cards) - Counter([out]) + Counter([into]))


def _at(plan: Plan, village: int) -> VillagePlan:
    if not 0 <= village < len(plan.villages):
        raise Invalid("setup.error.no_such_village")
    return plan.villages[village]


def _with(plan: Plan, at: int, village: VillagePlan) -> Plan:
    return replace(plan, villages=(*plan.villages[:at], village, *plan.villages[at + 1 :]))
