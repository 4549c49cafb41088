"""The search for a deck that the gauge calls even, one batch of games at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod, sqrt
from statistics import NormalDist
from typing import Self

from meneur.setup import Plan, VillagePlan
from meneur.simulation.changes import Leeway, all_cards, welcome
from meneur.simulation.fairness import FAIR_WITHIN, Deck
from meneur.simulation.forecast import Forecast
from meneur.simulation.tally import Tally

GAUGES_OF_BUDGET = 5  # a search may play this many times the games of one reading
_MOST_CHANGES = 10  # in one village
_FOLLOWED, _SHORTLISTED = 3, 4  # of a village's decks: those changed further, and those weighed in the end
_HOPELESS = 0.001
_FEWEST_SEATS = 600  # in a batch: fewer would say too little to choose the next by


@dataclass(frozen=True, slots=True)
class Trial:
    plan: Plan
    tally: Tally  # the gauge's own first games of it


@dataclass(frozen=True, slots=True)
class DeckSearch:
    """Where a search stands. It is plain data: whoever holds it may step it anywhere, or drop it."""

    start: Deck
    leeway: Leeway
    budget: int  # in games
    trials: tuple[Trial, ...]  # the deck as it was comes first
    played: int = 0
    is_over: bool = False

    @classmethod
    def of(cls, start: Deck, leeway: Leeway, known: Tally | None = None, budget: int | None = None) -> Self:
        """`known` is what the gauge has played of this deck so far."""
        budget = GAUGES_OF_BUDGET * start.enough_games if budget is None else budget
        return cls(start, leeway, budget, (Trial(start.plan, known or Tally()),))

    @property
    def even(self) -> Trial | None:
        return next((trial for trial in self.trials if self.start.is_even(trial.tally)), None)

    @property
    def closest(self) -> Trial:
        """By the forecast, which a lucky run of a few games does not fool."""
        forecasts = self._forecasts()
        played = [trial for trial in self.trials if trial.tally.games] or self.trials
        return self.even or min(played, key=lambda trial: _distance(_leans(trial.plan, forecasts)))

    def stepped(self) -> Self:
        """After one more batch of the most promising deck."""
        trial = None if self.is_over or self.even else self._most_promising()
        if trial is None:
            return replace(self, is_over=True)
        after = Trial(trial.plan, replace(self.start, plan=trial.plan).sharpened(trial.tally, _FEWEST_SEATS))
        trials = [after if each is trial else each for each in self.trials]
        return replace(
            self,
            trials=tuple(trials if after in trials else [*trials, after]),
            played=self.played + after.tally.games - trial.tally.games,
            is_over=self.start.is_even(after.tally),
        )

    def _most_promising(self) -> Trial | None:
        """The likeliest to be even for the games that it still needs, a change counting against it."""
        forecasts, enough = self._forecasts(), self.start.enough_games
        weighed = []
        for trial in (*self.trials, *self._untried(forecasts)):
            needed, leans = enough - trial.tally.games, _leans(trial.plan, forecasts)
            if 0 < needed <= self.budget - self.played:
                pairs = zip(trial.plan.villages, leans, strict=True)
                chance = prod(self._chance(lean, trial.tally, village.name) for village, lean in pairs)
                liking = prod(map(welcome, trial.plan.villages, self.start.plan.villages))
                weighed.append(((chance * liking / (needed + enough / 2), -_distance(leans)), chance, trial))
        if not weighed:
            return None
        _, chance, best = max(weighed, key=lambda entry: entry[0])
        # Even a hopeless deck is played a little, so that there is a closest one to show.
        return None if chance < _HOPELESS and best.tally.games >= enough // 5 else best

    def _chance(self, lean: NormalDist, tally: Tally, village: str) -> float:
        """That the gauge will call this village even, once the rest of its games are in."""
        enough, needed = self.start.enough_games, self.start.enough_games - tally.games
        so_far = tally.games * tally.lean(village) if tally.games else 0
        final = (NormalDist(lean.mean, sqrt(lean.variance + 1 / needed)) * needed + so_far) / enough
        return final.cdf(FAIR_WITHIN) - final.cdf(-FAIR_WITHIN)

    def _untried(self, forecasts: Sequence[Forecast]) -> Iterator[Trial]:
        start, tried = self.start.plan, [trial.plan.villages for trial in self.trials]
        for villages in product(*map(self._shortlist, start.villages, forecasts)):
            plan = replace(start, villages=villages)
            if villages not in tried and self.leeway.can_supply(all_cards(plan) - all_cards(start)):
                yield Trial(plan, Tally())

    def _shortlist(self, start: VillagePlan, forecast: Forecast) -> list[VillagePlan]:
        """One change away, then two, and so on for as long as a deck with more could be worth more."""
        ranked: dict[frozenset[tuple[str, int]], tuple[float, float, VillagePlan]] = {}
        ring = [start]
        for _ in range(_MOST_CHANGES + 1):
            new = {key: deck for deck in ring if (key := frozenset(deck.cards.items())) not in ranked}
            for key, deck in new.items():
                lean = forecast.of(deck.cards)
                worth = self._chance(lean, Tally(), start.name) * welcome(deck, start)
                ranked[key] = (-worth, abs(lean.mean), deck)
            best = sorted(ranked.values(), key=lambda entry: entry[:2])[:_SHORTLISTED]
            ring = [
                changed
                for *_, deck in sorted(map(ranked.__getitem__, new), key=lambda entry: entry[:2])[:_FOLLOWED]
                if len(best) < _SHORTLISTED or welcome(deck, start) > -best[-1][0]
                for changed in self.leeway.one_change_from(deck, start, self.start.club_cards)
            ]
        return [deck for *_, deck in best]

    def _forecasts(self) -> list[Forecast]:
        """Each village learns from all the games that it played with a deck, whatever the others held."""
        forecasts = []
        for at, start in enumerate(self.start.plan.villages):
            pooled: dict[tuple[tuple[str, int], ...], Tally] = {}
            for trial in self.trials:
                cards = tuple(sorted(trial.plan.villages[at].cards.items()))
                pooled[cards] = pooled.get(cards, Tally()) + trial.tally
            forecasts.append(Forecast(start))
            for cards, tally in pooled.items():
                if tally.games:
                    forecasts[-1].learn(dict(cards), tally.lean(start.name), tally.games)
        return forecasts


def _leans(plan: Plan, forecasts: Sequence[Forecast]) -> list[NormalDist]:
    return [forecast.of(village.cards) for village, forecast in zip(plan.villages, forecasts, strict=True)]


def _distance(leans: Sequence[NormalDist]) -> float:
    return sum(lean.mean**2 + lean.variance for lean in leans)
