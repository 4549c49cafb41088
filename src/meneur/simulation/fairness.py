"""The gauge's test of a deck: which games are played, and when they call it even."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from meneur.engine.model.settings import Value
from meneur.engine.model.setup import ClubCard
from meneur.setup import Plan
from meneur.simulation.batches import sample
from meneur.simulation.tally import Tally

FAIR_WITHIN = 0.1  # of `Tally.lean`: 55 against 45

# Work is counted in seats played, which take about the same time whatever the turnout.
_FIRST_BATCH, _LARGEST_BATCH, _ALL_BATCHES = 240, 1200, 20_000
_FEWEST_GAMES, _MOST_GAMES = 200, 1000


@dataclass(frozen=True, slots=True)
class Deck:
    """All that a table's odds depend on. Its games are numbered, so whoever plays them reads the same."""

    plan: Plan
    settings: Mapping[str, Value] = field(default_factory=dict)
    club_cards: tuple[ClubCard, ...] = ()

    @property
    def enough_games(self) -> int:
        return min(_MOST_GAMES, max(_FEWEST_GAMES, _ALL_BATCHES // self.plan.players))

    def sharpened(self, known: Tally, fewest_seats: int = _FIRST_BATCH) -> Tally:
        """After one more batch. The first ones are small, so that something shows soon."""
        players = self.plan.players
        seats = min(_LARGEST_BATCH, max(fewest_seats, known.games * players))
        games = min(self.enough_games - known.games, max(1, seats // players))
        return known + sample(self.plan, self.settings, self.club_cards, games, known.games)

    def is_even(self, tally: Tally) -> bool:
        is_final = tally.games >= self.enough_games
        return is_final and all(abs(tally.lean(village)) <= FAIR_WITHIN for village in tally.villages)
