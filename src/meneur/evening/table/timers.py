"""The debate's timer. With a GM it only ever signals."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from meneur.evening import facts
from meneur.evening.options import LONGEST_WAIT
from meneur.evening.timeline import Undone

if TYPE_CHECKING:
    from meneur.evening.state import State


TimerAction = Literal["start", "pause", "more", "reset"]
MORE_SECONDS = 30


class Timers:
    absorbs = (facts.Timer,)

    def __init__(self) -> None:
        self.kept: dict[int, facts.Timer] = {}

    def absorb(self, fact: facts.Timer) -> None:
        self.kept[fact.village] = fact

    def take_back(self, state: State, undone: Undone) -> None:
        """It has again the time that it had left. A debate that never stopped has used its time."""
        village = undone.village
        if undone.same_step or village not in self.kept:
            return
        was = undone.last(facts.Timer) or facts.Timer(village, facts.NO_DAY, None, 0)
        if was.ends_at is not None:
            was = facts.Timer(village, was.day, was.ends_at + state.now - undone.at, was.left)
        if was != self.kept[village]:
            state.record(was)


def timer(state: State, village: int) -> facts.Timer:
    """Today's, which stands still at its full length until it is started."""
    day = state.game.public_view().villages[village].day
    kept = state.timers.kept.get(village)
    return kept if kept and kept.day == day else facts.Timer(village, day, None, state.options.debate_seconds)


def control(state: State, village: int, action: TimerAction) -> None:
    now, old = state.now, timer(state, village)
    left = old.left if old.ends_at is None else max(0, old.ends_at - now)
    running = action == "start" or (action == "more" and old.ends_at is not None)
    if action == "more":
        left = min(left + MORE_SECONDS, LONGEST_WAIT)
    elif action == "reset":
        left = state.options.debate_seconds
    state.record(facts.Timer(village, old.day, now + left if running else None, left))
