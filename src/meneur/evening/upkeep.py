"""What happens unasked: the convoy leaves, bots play, and a village with no GM moves on."""

import logging

from meneur.engine.model.commands import Convoy
from meneur.evening import timeline
from meneur.evening.auto_gm import director, pacing
from meneur.evening.state import State
from meneur.evening.table import bot_seats

# A village of bots could play a whole day in one go, while everyone else waited.
ROUNDS_AT_A_TIME = 12
RETRY_SECONDS = 30

log = logging.getLogger(__name__)


def keep_up(state: State) -> float | None:
    """Does all that is due, and says when there will next be something. It follows every action."""
    try:
        if all(_round(state) for _ in range(ROUNDS_AT_A_TIME)):
            return state.now
        return min(
            filter(None, (pacing.next_moment(state, village) for village in _in_play(state))), default=None
        )
    except Exception:
        # The action that came before still stands, and a GM can still answer in a bot's place.
        log.exception("Game %s could not move on by itself", state.id)
        return state.now + RETRY_SECONDS


def make_up_for_downtime(state: State) -> None:
    """Call before anything else is done to an evening, so that no deadline is found to have passed unseen."""
    for village in _in_play(state):
        if not pacing.is_paused(state, village):
            pacing.follow_the_clock(state, village)


def _in_play(state: State) -> list[int]:
    if state.stage != "playing":
        return []
    return [village for village in range(len(state.game.setup.villages)) if state.game.question(village)]


def _round(state: State) -> bool:
    """One step for each village. False if none had any to take."""
    before = len(state.log)
    if state.stage == "playing" and state.game.convoy_ready:
        timeline.play(state, Convoy())
    for village in _in_play(state):
        question = state.game.question(village)
        if question is None:
            continue
        if village in state.options.bot_villages:
            if question.shape != "wait":
                bot_seats.play_step(state, village)
        elif state.options.gm:
            bot_seats.take_turns(state, village)
        else:
            director.direct(state, village)
    return len(state.log) > before
