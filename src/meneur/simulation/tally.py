"""Counts that add up, and the shares that they come to."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

from meneur.engine.model.state import World

HAPPENINGS = ("revolt", "desertion", "road_death")
_Z = 1.96  # for 95%


@dataclass(frozen=True, slots=True)
class Share:
    """A share from 0 to 1, with its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, value: float, trials: int) -> "Share":
        """Wilson's interval, which stays sound near 0 and 1."""
        if not trials:
            return cls(0, 0, 1)
        pull = _Z * _Z / trials
        middle = (value + pull / 2) / (1 + pull)
        reach = sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull)
        return cls(value, max(0, min(value, middle - reach)), min(1, max(value, middle + reach)))

    def minus(self, other: "Share") -> "Share":
        """The difference, with Newcombe's interval for two independent shares."""
        gap = self.value - other.value
        below = sqrt((self.value - self.low) ** 2 + (other.high - other.value) ** 2)
        above = sqrt((self.high - self.value) ** 2 + (other.value - other.low) ** 2)
        return Share(gap, gap - below, gap + above)


@dataclass(slots=True)
class Tally:
    """What some games came to. `Tally()` is no game at all, and `a + b` is both batches."""

    games: int = 0
    decisions: int = 0  # each ballot counts as one
    villages: dict[str, Counter[str]] = field(default_factory=dict)  # each one's outcomes
    nights: Counter[int] = field(default_factory=Counter)  # games, by their length
    happenings: Counter[str] = field(default_factory=Counter)  # games in which each took place

    def add(self, world: World, decisions: int) -> None:
        """Counts a finished game."""
        self.games += 1
        self.decisions += decisions
        for village in world.villages:
            if village.name not in self.villages:
                self.villages[village.name] = Counter()
            self.villages[village.name][village.outcome] += 1
        self.nights[max([village.day for village in world.villages])] += 1
        if len(world.villages) > 1 or world.villages[0].has_buildings:
            self.happenings.update(_happenings(world))

    def __add__(self, other: "Tally") -> "Tally":
        villages = {
            name: self.villages.get(name, Counter()) + other.villages.get(name, Counter())
            for name in self.villages | other.villages
        }
        return Tally(
            self.games + other.games,
            self.decisions + other.decisions,
            villages,
            self.nights + other.nights,
            self.happenings + other.happenings,
        )

    def outcomes(self, village: str | None = None) -> dict[str, int]:
        """One village's, or those of all the villages that were not deserted. The two sides come first."""
        if village is None:
            counts = sum(self.villages.values(), Counter[str]())
            del counts["deserted"]
        else:
            counts = self.villages[village]
        return {outcome: counts[outcome] for outcome in ("village", "wolves", *sorted(counts))}

    def shares(self, village: str | None = None) -> dict[str, Share]:
        """The villages of one game are not independent, so an interval rests on the number of games."""
        counts = self.outcomes(village)
        total = sum(counts.values()) or 1
        return {outcome: Share.of(count / total, self.games) for outcome, count in counts.items()}

    def lean(self, village: str | None = None) -> float:
        """The village's share less the wolves': 0 is fair, and below it the wolves are favoured."""
        shares = self.shares(village)
        return shares["village"].value - shares["wolves"].value

    def how_often(self, happening: str) -> Share:
        return Share.of(self.happenings[happening] / (self.games or 1), self.games)

    @property
    def mean_nights(self) -> float:
        return sum(nights * games for nights, games in self.nights.items()) / (self.games or 1)

    def nights_within(self, share: float) -> int:
        """The number of nights within which this share of games is over."""
        over = 0
        for nights in sorted(self.nights):
            over += self.nights[nights]
            if over >= share * self.games:
                return nights
        return 0


def _happenings(world: World) -> list[str]:
    happened = (
        any(event.kind == "revolted" for event in world.events),
        any(village.outcome == "deserted" for village in world.villages),
        any(player.cause == "road" for player in world.players.values()),
    )
    return [name for name, did in zip(HAPPENINGS, happened, strict=True) if did]
