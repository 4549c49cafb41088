"""The pace of a village with no GM.

A beat is a moment as everyone sees it: one call of the night, one vote, the debate. A call lasts until every
living player has tapped, whether or not he had anything to decide, so its length says nothing of who did.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec.structs import replace

from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.questions import Question
from meneur.evening import facts
from meneur.evening.table import timers

if TYPE_CHECKING:
    from meneur.evening.state import State

NIGHT, SECRET, DEBATE, STEP = "night", "secret", "debate", "step"
# A deadline missed by more than this went by while no server was running, and nobody could answer.
MISSED_SECONDS = 10
# After so many deadlines with no sign of life, the table has walked away, and the game waits for it.
MOST_SILENCES = 6


class Pace:
    absorbs = (facts.Beat, facts.Tap, facts.Pause)

    def __init__(self) -> None:
        self.beats: dict[int, facts.Beat] = {}  # by village, like the others
        self.pauses: dict[int, facts.Pause] = {}
        self._taps: dict[int, dict[int, bool]] = {}

    def absorb(self, fact: facts.Beat | facts.Tap | facts.Pause) -> None:
        beat = self.beats.get(fact.village)
        match fact:
            case facts.Beat():
                if beat is None or beat.key != fact.key:
                    self._taps[fact.village] = {}
                self.beats[fact.village] = fact
            case facts.Tap(village, key, player, yes) if beat and beat.key == key:
                self._taps[village][player] = yes
            case facts.Pause():
                self.pauses[fact.village] = fact

    def taps(self, village: int) -> Mapping[int, bool]:
        """Who has tapped in the present beat, and whether to say yes."""
        return self._taps.get(village, {})


def key_of(state: State, village: int, question: Question) -> tuple[str, str | None]:
    """The beat that the open question belongs to, and what that beat calls."""
    progress = state.game.progress()[village]
    if progress.call:
        return f"{NIGHT}/{progress.day}/{progress.call}", progress.call
    if question.secret:
        told = len(state.game.public_view().villages[village].chronicle)
        return f"{SECRET}/{told}/{question.kind}", question.kind
    if question.kind == "debate":
        return f"{DEBATE}/{progress.day}", None
    return f"{STEP}/{state.game.token(village)}", None


def sort_of(beat: facts.Beat) -> str:
    return beat.key.partition("/")[0]


def begin(state: State, village: int, question: Question) -> None:
    key, call = key_of(state, village, question)
    last, now = state.pace.beats.get(village), state.now
    silences = last.silences + is_overdue(state, last) if last else 0
    watched = any(
        seat.id not in state.devices.bots for seat in state.game.public_view().villages[village].seats
    )
    beat = facts.Beat(village, key, call, now + state.options.call_seconds * watched, None, silences)
    if sort_of(beat) == DEBATE:
        timers.control(state, village, "start")
        beat = replace(beat, deadline=timers.timer(state, village).ends_at)
    elif question.kind not in ("welcome", "convoy") and silences < MOST_SILENCES:
        beat = replace(beat, deadline=_patience(state))
    state.record(beat)


def _patience(state: State) -> float | None:
    seconds = state.options.patience_seconds
    return state.now + seconds if seconds else None


def is_overdue(state: State, beat: facts.Beat) -> bool:
    return beat.deadline is not None and state.now >= beat.deadline


def humans(state: State, village: int) -> list[int]:
    seats = state.game.public_view().villages[village].seats
    return [seat.id for seat in seats if seat.alive and seat.id not in state.devices.bots]


def has_run_its_course(state: State, beat: facts.Beat) -> bool:
    tapped = state.pace.taps(beat.village)
    everyone = all(player in tapped for player in humans(state, beat.village))
    return state.now >= beat.earliest and (everyone or is_overdue(state, beat))


def note_sign_of_life(state: State, village: int) -> None:
    beat = state.pace.beats[village]
    if beat.silences:
        asleep = beat.deadline is None and beat.silences >= MOST_SILENCES
        state.record(replace(beat, silences=0, deadline=_patience(state) if asleep else beat.deadline))


def make_up_for_downtime(state: State, village: int) -> None:
    beat = state.pace.beats.get(village)
    if beat and beat.deadline is not None and state.now > beat.deadline + MISSED_SECONDS:
        _move_deadline(state, beat, state.now + max(state.options.patience_seconds, MISSED_SECONDS))


def hurry(state: State, village: int) -> None:
    """The host ends the wait, and any pause: whoever has not answered is treated as silent."""
    if village not in state.pace.beats:
        raise Illegal("evening.error.needs_no_gm")
    if state.game.question(village) is None:
        raise Stale("error.village_ended")
    state.record(facts.Pause(village))
    _move_deadline(state, state.pace.beats[village], state.now)


def _move_deadline(state: State, beat: facts.Beat, deadline: float) -> None:
    state.record(replace(beat, deadline=deadline))
    if sort_of(beat) == DEBATE:
        day = timers.timer(state, beat.village).day
        state.record(facts.Timer(beat.village, day, deadline, deadline - state.now))


def is_paused(state: State, village: int) -> bool:
    return village in state.pace.pauses and state.pace.pauses[village].since is not None


def want_pause(state: State, player: int, wanted: bool) -> None:
    village = state.game.player_view(player).village
    if village not in state.pace.beats or player not in humans(state, village):
        raise Illegal("evening.error.needs_no_gm")
    old = state.pace.pauses.get(village, facts.Pause(village))
    others = [other for other in old.wanted_by if other != player]
    state.record(replace(old, wanted_by=(*others, *[player] * wanted)))


def count_pause_votes(state: State, village: int) -> None:
    """A village stands still for as long as most of its living players want it to."""
    pause = state.pace.pauses.get(village)
    if pause is None:
        return
    present, beat = humans(state, village), state.pace.beats[village]
    majority = 2 * sum(player in present for player in pause.wanted_by) > len(present)
    if majority and pause.since is None:
        state.record(replace(pause, since=state.now))
        if sort_of(beat) == DEBATE:
            timers.control(state, village, "pause")
    elif not majority and pause.since is not None:
        state.record(facts.Pause(village))
        if beat.deadline is not None:
            _move_deadline(state, beat, beat.deadline + state.now - pause.since)


def next_moment(state: State, village: int) -> float | None:
    beat = state.pace.beats.get(village)
    if beat is None or is_paused(state, village):
        return None
    return min((at for at in (beat.earliest, beat.deadline) if at and at > state.now), default=None)
