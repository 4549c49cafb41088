"""Whose turn it is. Villages play each night and each day one after another, as in a scenario."""

from collections.abc import Collection
from typing import NamedTuple

from meneur.engine.game import Game


class Turn(NamedTuple):
    day: int
    by_day: bool
    village: int

    @property
    def phase(self) -> str:
        return f"{'day' if self.by_day else 'night'} {self.day}"


def next_turn(game: Game, but: Collection[int] = ()) -> Turn | None:
    """The turn of the village that is furthest behind. None if none has anything to answer."""
    turns = []
    for at in game.progress():
        question = game.question(at.index)
        if question is None or question.shape == "wait" or at.index in but:
            continue
        if question.kind == "welcome":
            turns.append(Turn(0, False, at.index))
        elif at.hour == "eve" or question.kind == "nightfall":
            turns.append(Turn(at.day + 1, False, at.index))
        else:
            turns.append(Turn(at.day, at.hour == "day" or question.kind == "morning", at.index))
    return min(turns, default=None)
