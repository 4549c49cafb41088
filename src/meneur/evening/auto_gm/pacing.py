"""The pace of a village with no GM.

A beat is a moment as everyone sees it: one round of a call, one vote, the debate. A round lasts until every
living player has tapped, whether or not he had anything to decide, so its length says nothing of who did.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec.structs import replace

from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.questions import Question
from meneur.evening import facts
from meneur.evening.auto_gm import rounds
from meneur.evening.table import timers

if TYPE_CHECKING:
    from meneur.evening.state import State

NIGHT, SECRET, DEBATE, ARRIVAL, STEP = "night", "secret", "debate", "arrival", "step"
# A deadline missed by more than this went by while no server was running, and nobody could answer.
MISSED_SECONDS = 10
# After so many deadlines with no sign of life in any village, the players have left, and the game waits.
MOST_SILENCES = 6
READING_SECONDS = 5
ROAD_SECONDS = 300  # to read the directions, and walk to another room


class Pace:
    absorbs = (facts.Beat, facts.Tap, facts.Pause, facts.Road)

    def __init__(self) -> None:
        self.beats: dict[int, facts.Beat] = {}  # by village, like the others
        self.pauses: dict[int, facts.Pause] = {}
        self._taps: dict[int, dict[int, bool]] = {}
        self.roads: dict[int, facts.Road] = {}  # by player

    def absorb(self, fact: facts.Beat | facts.Tap | facts.Pause | facts.Road) -> None:
        match fact:
            case facts.Beat():
                beat = self.beats.get(fact.village)
                if beat is None or beat.key != fact.key:
                    self._taps[fact.village] = {}
                self.beats[fact.village] = fact
            case facts.Tap(village, key, player, yes) if (
                village in self.beats and self.beats[village].key == key
            ):
                self._taps[village][player] = yes
            case facts.Pause():
                self.pauses[fact.village] = fact
            case facts.Road():
                self.roads[fact.player] = fact

    def taps(self, village: int) -> Mapping[int, bool]:
        """Who has tapped in the present beat, and whether to say yes."""
        return self._taps.get(village, {})

    def is_on_the_road(self, player: int) -> bool:
        return player in self.roads and not self.roads[player].arrived


def key_of(state: State, village: int, question: Question) -> tuple[str, str | None]:
    """The moment that the open question belongs to, and what is called in it."""
    progress = state.game.progress()[village]
    if progress.call:
        return f"{NIGHT}/{progress.day}/{progress.call}", progress.call
    if question.secret:
        told = len(state.game.public_view().villages[village].chronicle)
        return f"{SECRET}/{told}/{question.kind}", question.kind
    if question.kind == "debate":
        return f"{DEBATE}/{progress.day}", None
    if question.kind == "handover":
        return f"{ARRIVAL}/{progress.day}", None
    return f"{STEP}/{state.game.token(village)}", None


def sort_of(beat: facts.Beat) -> str:
    return beat.key.partition("/")[0]


def moment_of(beat: facts.Beat) -> str:
    """What the rounds of one call have in common."""
    return beat.key.partition("#")[0]


def is_reading(beat: facts.Beat) -> bool:
    return beat.round > beat.rounds


def is_put(state: State, beat: facts.Beat, question: Question) -> bool:
    """Whether the open question is asked now. One that comes up in a round waits for the next, if any."""
    if key_of(state, beat.village, question)[0] != moment_of(beat):
        return False
    return beat.round >= beat.rounds or beat.asks == state.game.token(beat.village)


def begin(state: State, village: int, question: Question) -> None:
    key, call = key_of(state, village, question)
    public, last, now = state.game.public_view(), state.pace.beats.get(village), state.now
    watched = any(seat.id not in state.devices.bots for seat in public.villages[village].seats)
    earliest = now + state.options.call_seconds * watched
    beat = facts.Beat(village, key, call, earliest, None, _silences(state, last) if last else 0, now)
    if sort_of(beat) == NIGHT:
        _begin_round(state, beat, 1)
    elif sort_of(beat) == DEBATE:
        timers.control(state, village, "start")
        state.record(replace(beat, deadline=timers.timer(state, village).ends_at))
    elif question.kind in ("welcome", "convoy"):
        state.record(beat)
    elif sort_of(beat) == ARRIVAL:
        _send_for_newcomers(state, village)
        _wait(state, beat)
    elif question.shape == "cue" and sort_of(beat) == STEP:
        state.record(replace(beat, deadline=_patience(state, beat)))
    else:
        _wait(state, beat)


def next_round(state: State, beat: facts.Beat) -> None:
    """After the last, everyone reads his phone at once, so that whoever has learnt something is not alone."""
    number = beat.round + 1
    beat = replace(beat, key=f"{moment_of(beat)}#{number}", silences=_silences(state, beat), began=state.now)
    if number <= beat.rounds:
        _begin_round(state, beat, number)
    else:
        seconds = min(READING_SECONDS, state.options.call_seconds) if humans(state, beat.village) else 0
        until = max(beat.earliest, state.now + seconds)
        state.record(replace(beat, round=number, earliest=until, deadline=until, spare=0))


def _begin_round(state: State, beat: facts.Beat, number: int) -> None:
    village = beat.village
    plan = rounds.plan(state.game.public_view(), village, beat.call or "")
    spare = plan.spare if number >= plan.rounds else 0
    _wait(state, replace(beat, round=number, rounds=plan.rounds, spare=spare, asks=state.game.token(village)))


def wait_again(state: State, beat: facts.Beat) -> None:
    """Others cannot tell whether it is for a slow dreamer, or for another holder of the card."""
    token = state.game.token(beat.village)
    state.record(replace(beat, deadline=_patience(state, beat), spare=beat.spare - 1, asks=token))


def _send_for_newcomers(state: State, village: int) -> None:
    here = state.game.public_view().villages[village]
    for seat in here.seats:
        road = state.pace.roads.get(seat.id)
        if seat.newcomer and not (road and road.day == here.day):
            state.record(facts.Road(seat.id, here.day, arrived=seat.id in state.devices.bots))


def _wait(state: State, beat: facts.Beat) -> None:
    beats = state.pace.beats | {beat.village: beat}
    peopled = [beats[village] for village in beats if state.game.question(village) and humans(state, village)]
    all_have_left = peopled and all(each.silences >= MOST_SILENCES for each in (beat, *peopled))
    state.record(replace(beat, deadline=None if all_have_left else _patience(state, beat)))


def _patience(state: State, beat: facts.Beat) -> float | None:
    seconds = state.options.patience_seconds
    return state.now + max(seconds, ROAD_SECONDS if sort_of(beat) == ARRIVAL else 0) if seconds else None


def _silences(state: State, last: facts.Beat) -> int:
    return last.silences + (is_overdue(state, last) and not is_reading(last))


def is_overdue(state: State, beat: facts.Beat) -> bool:
    return beat.deadline is not None and state.now >= beat.deadline


def humans(state: State, village: int) -> list[int]:
    seats = state.game.public_view().villages[village].seats
    return [seat.id for seat in seats if seat.alive and seat.id not in state.devices.bots]


def have_all_tapped(state: State, village: int) -> bool:
    return all(player in state.pace.taps(village) for player in humans(state, village))


def has_run_its_course(state: State, beat: facts.Beat) -> bool:
    return state.now >= beat.earliest and (have_all_tapped(state, beat.village) or is_overdue(state, beat))


def stalled_villages(state: State) -> list[int]:
    """Those that stand still until somebody, anywhere, answers."""
    return [
        village
        for village, beat in state.pace.beats.items()
        if beat.deadline is None
        and beat.silences >= MOST_SILENCES
        and (question := state.game.question(village))
        and question.shape != "wait"
    ]


def note_sign_of_life(state: State, village: int) -> None:
    stalled = stalled_villages(state)
    for beat in list(state.pace.beats.values()):
        if beat.village in stalled:
            state.record(replace(beat, silences=0, deadline=_patience(state, beat)))
        elif beat.village == village and beat.silences:
            state.record(replace(beat, silences=0))


def follow_the_clock(state: State, village: int) -> None:
    """A wait begins again if it ran out while no server was running, or if the clock has stepped back."""
    beat = state.pace.beats.get(village)
    if beat is None:
        return
    if state.now < beat.began - MISSED_SECONDS:
        _shift(state, beat, state.now - beat.began)
    elif beat.deadline is not None and state.now > max(beat.deadline, beat.earliest) + MISSED_SECONDS:
        _move_deadline(state, beat, _patience(state, beat) or state.now + MISSED_SECONDS)


def hurry(state: State, village: int) -> None:
    """The host ends the wait, and any pause: whoever has not answered is treated as silent."""
    if village not in state.pace.beats:
        raise Illegal("evening.error.needs_no_gm")
    if state.game.question(village) is None:
        raise Stale("error.village_ended")
    state.record(facts.Pause(village))
    now = state.now
    _move_deadline(state, replace(state.pace.beats[village], earliest=now, began=now, spare=0), now)


def _shift(state: State, beat: facts.Beat, seconds: float) -> None:
    beat = replace(beat, earliest=beat.earliest + seconds, began=beat.began + seconds)
    if beat.deadline is None:
        state.record(beat)
    else:
        _move_deadline(state, beat, beat.deadline + seconds)


def _move_deadline(state: State, beat: facts.Beat, deadline: float) -> None:
    state.record(replace(beat, deadline=deadline))
    if sort_of(beat) == DEBATE:
        day = timers.timer(state, beat.village).day
        state.record(facts.Timer(beat.village, day, deadline, deadline - state.now))


def is_paused(state: State, village: int) -> bool:
    return village in state.pace.pauses and state.pace.pauses[village].since is not None


def pause_wanted_by(state: State, village: int) -> tuple[int, ...]:
    """A request lapses when its player dies or leaves, or his village ends."""
    pause = state.pace.pauses.get(village)
    if not (pause and pause.wanted_by and state.game.question(village)):
        return ()
    present = humans(state, village)
    return tuple(player for player in pause.wanted_by if player in present)


def want_pause(state: State, player: int, wanted: bool) -> None:
    village = state.game.player_view(player).village
    if village not in state.pace.beats or (wanted and player not in humans(state, village)):
        raise Illegal("evening.error.needs_no_gm")
    old = state.pace.pauses.get(village, facts.Pause(village))
    others = [other for other in old.wanted_by if other != player]
    state.record(replace(old, wanted_by=(*others, *[player] * wanted)))


def count_pause_votes(state: State, village: int) -> None:
    """A village stands still for as long as most of its living players want it to."""
    pause = state.pace.pauses.get(village)
    if pause is None:
        return
    wanted_by, beat = pause_wanted_by(state, village), state.pace.beats[village]
    if wanted_by != pause.wanted_by:
        state.record(pause := replace(pause, wanted_by=wanted_by))
    majority = 2 * len(wanted_by) > len(humans(state, village))
    if majority and pause.since is None:
        state.record(replace(pause, since=state.now))
        if sort_of(beat) == DEBATE:
            timers.control(state, village, "pause")
    elif not majority and pause.since is not None:
        state.record(facts.Pause(village))
        _shift(state, beat, state.now - pause.since)


def next_moment(state: State, village: int) -> float | None:
    beat = state.pace.beats.get(village)
    if beat is None or is_paused(state, village):
        return None
    return min((at for at in (beat.earliest, beat.deadline) if at and at > state.now), default=None)
