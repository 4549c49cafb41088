"""The debate's timer. With a GM it only ever signals."""

from typing import Literal

from meneur.evening import facts
from meneur.evening.evening import Evening
from meneur.evening.options import LONGEST_WAIT

TimerAction = Literal["start", "pause", "more", "reset"]
MORE_SECONDS = 30


def timer(evening: Evening, village: int) -> facts.Timer:
    """Today's, which stands still at its full length until it is started."""
    day = evening.game.public_view().villages[village].day
    kept = evening.timers.get(village)
    return (
        kept if kept and kept.day == day else facts.Timer(village, day, None, evening.options.debate_seconds)
    )


def control(evening: Evening, village: int, action: TimerAction) -> None:
    now, old = evening.now, timer(evening, village)
    left = old.left if old.ends_at is None else max(0, old.ends_at - now)
    running = action == "start" or (action == "more" and old.ends_at is not None)
    if action == "more":
        left = min(left + MORE_SECONDS, LONGEST_WAIT)
    elif action == "reset":
        left = evening.options.debate_seconds
    evening.record(facts.Timer(village, old.day, now + left if running else None, left))
