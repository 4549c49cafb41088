"""A guess at how a village would lean with other cards, which every game played makes better.

The lean is taken as a sum of one weight for each card. The weights are normal beliefs, which start from what
each card usually does and are updated by Bayes' rule. The guess only chooses what to play: games decide.
"""

from collections import Counter
from collections.abc import Hashable, Mapping
from math import sqrt
from statistics import NormalDist

from meneur.setup import VillagePlan

# How far each card moves the lean at 12 seats, in a villager's place: roughly the table of docs/balance.md.
_USUAL_SEATS = 12
_USUAL_WEIGHTS = {
    "gypsy": 0.5,
    "seer": 0.4,
    "witch": 0.3,
    "fox": 0.3,
    "bear_tamer": 0.3,
    "actor": 0.25,
    "judge": 0.18,
    "defender": 0.18,
    "cupid": 0.12,
    "hunter": 0.1,
    "elder": 0.08,
    "idiot": 0.08,
    "villager_villager": 0.08,
    "knight": 0.06,
    "raven": 0.04,
    "sister": 0.04,
    "brother": 0.04,
    "piper": -0.15,
    "sectarian": -0.12,
    "wild_child": -0.25,
    "wolf_hound": -0.25,
    "werewolf": -0.36,
    "big_bad_wolf": -0.55,
    "wolf_father": -0.6,
}
# Standard deviations: of a deck that was never played, of any card's weight, and of all that is not a sum.
_UNPLAYED, _ANY_CARD, _UNEXPLAINED = 0.4, 0.07, 0.025
_SHARE_OF_WEIGHT = 0.3  # a strong card's weight is also the less certain
_BESIDE_A_WHITE_WOLF = 0.7  # he turns on the pack, the sooner if it is larger, and so blunts every change

_Vector = dict[Hashable, float]


class Forecast:
    def __init__(self, start: VillagePlan) -> None:
        self._start = start
        self._lessons: list[tuple[_Vector, float]] = []  # each one's direction, and its surprise along it

    def of(self, cards: Mapping[str, int]) -> NormalDist:
        return self._forecast(*self._before_any_game(cards))

    def learn(self, cards: Mapping[str, int], lean: float, games: int) -> None:
        """Once for each deck, with all its games. One game's lean has a variance of at most 1."""
        usual, doubts = self._before_any_game(cards)
        expected, direction = self._forecast(usual, doubts), dict(doubts)
        for earlier, _ in self._lessons:
            overlap = _dot(doubts, earlier)
            for cause, share in earlier.items():
                direction[cause] = direction.get(cause, 0) - overlap * share
        spread = sqrt(expected.variance + 1 / games)
        scaled = {cause: share / spread for cause, share in direction.items()}
        self._lessons.append((scaled, (lean - expected.mean) / spread))

    def _forecast(self, usual: float, doubts: _Vector) -> NormalDist:
        mean, variance = usual, _dot(doubts, doubts)
        for direction, surprise in self._lessons:
            overlap = _dot(doubts, direction)
            mean, variance = mean + overlap * surprise, variance - overlap * overlap
        return NormalDist(mean, sqrt(variance))

    def _before_any_game(self, cards: Mapping[str, int]) -> tuple[float, _Vector]:
        """What these changes usually do, and how far each independent cause may move that."""
        changes = Counter(cards)
        changes.subtract(self._start.cards)
        changed = {card: count for card, count in changes.items() if count and card != "villager"}
        usual = 0.0
        doubts: _Vector = {None: _UNPLAYED, frozenset(changed.items()): _UNEXPLAINED * sqrt(len(changed))}
        for card, count in changed.items():
            weight = self._usual_weight(card)
            usual += count * weight
            doubts[card] = count * (_ANY_CARD + _SHARE_OF_WEIGHT * abs(weight))
        return usual, doubts

    def _usual_weight(self, card: str) -> float:
        weight = _USUAL_WEIGHTS.get(card, 0) * _USUAL_SEATS / self._start.size
        if "white_wolf" in self._start.cards:
            return 0 if card == "werewolf" else weight * _BESIDE_A_WHITE_WOLF
        return weight


def _dot(few: _Vector, many: _Vector) -> float:
    return sum(value * many.get(cause, 0) for cause, value in few.items())
