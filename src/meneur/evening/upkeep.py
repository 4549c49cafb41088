"""What happens unasked: the convoy leaves, bots play, and a village with no GM moves on."""

import logging

from meneur.engine.model.commands import Convoy
from meneur.evening import beats, director, robots
from meneur.evening.evening import Evening

# A village of bots could play a whole day in one go, while everyone else waited.
ROUNDS_AT_A_TIME = 12
RETRY_SECONDS = 30

log = logging.getLogger(__name__)


def keep_up(evening: Evening) -> None:
    """Does all that is due, and sets `wake_at`. It follows every action."""
    evening.wake_at = None
    try:
        if any(not _round(evening) for _ in range(ROUNDS_AT_A_TIME)):
            moments = (beats.next_moment(evening, village) for village in _in_play(evening))
            evening.wake_at = min(filter(None, moments), default=None)
        else:
            evening.wake_at = evening.now
    except Exception:
        # The action that came before still stands, and a GM can still answer in a bot's place.
        log.exception("Game %s could not move on by itself", evening.id)
        evening.wake_at = evening.now + RETRY_SECONDS


def make_up_for_downtime(evening: Evening) -> None:
    """Call before anything else is done to an evening, so that no deadline is found to have passed unseen."""
    for village in _in_play(evening):
        if not beats.is_paused(evening, village):
            beats.make_up_for_downtime(evening, village)


def _in_play(evening: Evening) -> list[int]:
    if evening.stage != "playing":
        return []
    return [village for village in range(len(evening.game.setup.villages)) if evening.game.question(village)]


def _round(evening: Evening) -> bool:
    """One step for each village. False if none had any to take."""
    before = len(evening.unsaved)
    if evening.stage == "playing" and evening.game.convoy_ready:
        evening.play(Convoy())
    for village in _in_play(evening):
        question = evening.game.question(village)
        if question is None:
            continue
        if village in evening.options.bot_villages:
            if question.shape != "wait":
                robots.play_step(evening, village)
        elif evening.options.gm:
            robots.take_turns(evening, village)
        else:
            director.direct(evening, village)
    return len(evening.unsaved) > before
