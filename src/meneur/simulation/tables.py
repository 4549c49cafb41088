"""A table to be played many times, with its cards dealt anew for each game."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from meneur.engine.catalogue import CARDS
from meneur.engine.model.settings import Value
from meneur.engine.model.setup import ClubCard, Seat, Setup, VillageSetup
from meneur.engine.table import check
from meneur.setup import Plan, VillagePlan, deal

Dealer = Callable[[Random], Setup]


@dataclass(frozen=True, slots=True)
class SimulatedTable:
    """With no `plan`, only the seated cards are shuffled: the spare cards, stage and halves stay as given."""

    setup: Setup
    plan: Plan | None = None

    def __post_init__(self) -> None:
        check(self.setup)

    @classmethod
    def planned(
        cls, plan: Plan, settings: Mapping[str, Value] | None = None, club_cards: Sequence[ClubCard] = ()
    ) -> "SimulatedTable":
        return cls(deal(plan, [str(seat + 1) for seat in range(plan.players)], 0, settings, club_cards), plan)

    @property
    def players(self) -> int:
        return sum(len(village.seats) for village in self.setup.villages)

    @property
    def has_buildings(self) -> bool:
        return any(village.buildings for village in self.as_plan().villages)

    def as_plan(self) -> Plan:
        return self.plan or Plan(self.setup.rules, tuple(map(_plan_of, self.setup.villages)))

    def club_cards_dealt(self) -> list[ClubCard]:
        dealt = {card for village in self.as_plan().villages for card in village.cards}
        dealt.update(card for village in self.setup.villages for card in (*village.spare, *village.stage))
        return [own for own in self.setup.club_cards if own.id in dealt]

    def dealer(self) -> Dealer:
        plan, setup = self.plan, self.setup
        if plan and any(CARDS[card].needs for v in plan.villages for card in v.cards if card in CARDS):
            names = [seat.name for village in setup.villages for seat in village.seats]
            return lambda rng: deal(plan, names, rng.getrandbits(48), setup.settings, setup.club_cards)
        shufflers = [_shuffler(village) for village in setup.villages]
        return lambda rng: Setup(
            [shuffle(rng) for shuffle in shufflers],
            setup.rules,
            setup.settings,
            rng.getrandbits(48),
            setup.club_cards,
        )


def _plan_of(village: VillageSetup) -> VillagePlan:
    buildings = [*(seat.building for seat in village.seats if seat.building), *village.empty_buildings]
    cards = Counter(seat.card for seat in village.seats)
    return VillagePlan(village.name, len(village.seats), cards, Counter(buildings))


def _shuffler(village: VillageSetup) -> Callable[[Random], VillageSetup]:
    cards = sorted(seat.card for seat in village.seats)
    # Every seat with every card, made once and not once a game.
    seats = [{card: replace(seat, card=card) for card in cards} for seat in village.seats]

    def shuffle(rng: Random) -> VillageSetup:
        draw = rng.random
        dealt: list[Seat] = [
            seat[card] for seat, card in zip(seats, sorted(cards, key=lambda _: draw()), strict=True)
        ]
        return VillageSetup(
            village.name, dealt, village.empty_buildings, village.spare, village.stage, village.group
        )

    return shuffle
