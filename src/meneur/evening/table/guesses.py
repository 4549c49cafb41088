"""The game of the dead: guess the wolves. A point for each wolf, and one lost for anyone else."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from meneur.engine.model.errors import Illegal
from meneur.engine.model.state import PLAYING
from meneur.engine.views import PublicView
from meneur.evening import facts

if TYPE_CHECKING:
    from meneur.evening.state import State


@dataclass(frozen=True, slots=True)
class Score:
    player: int
    right: Sequence[int]
    wrong: Sequence[int]
    points: int


class Guesses:
    absorbs = (facts.Guess,)

    def __init__(self) -> None:
        self.suspects: dict[int, tuple[int, ...]] = {}  # by guesser

    def absorb(self, fact: facts.Guess) -> None:
        self.suspects[fact.player] = fact.suspects


def guessable(public: PublicView) -> list[int]:
    in_play = (village for village in public.villages if village.outcome == PLAYING)
    return [seat.id for village in in_play for seat in village.seats if seat.alive]


def guess(state: State, player: int, suspects: Sequence[int]) -> None:
    """A guess stands for good once its suspect is out of play."""
    view = state.game.player_view(player)
    still_open = guessable(view.public)
    if view.alive or any(suspect not in still_open for suspect in suspects):
        raise Illegal("evening.error.guess")
    settled = [suspect for suspect in state.guesses.suspects.get(player, ()) if suspect not in still_open]
    state.record(facts.Guess(player, tuple(dict.fromkeys([*settled, *suspects]))))


def scores(state: State) -> list[Score]:
    """The best first. Refused until the game is over."""
    secrets = state.game.reveal().secrets
    found = []
    for player, suspects in state.guesses.suspects.items():
        # An arrival that was undone may have been guessed at, or have guessed.
        known = [suspect for suspect in suspects if suspect in secrets]
        right = [suspect for suspect in known if secrets[suspect].wolf]
        wrong = [suspect for suspect in known if not secrets[suspect].wolf]
        if known and player in secrets:
            found.append(Score(player, right, wrong, len(right) - len(wrong)))
    return sorted(found, key=lambda score: -score.points)
