"""What a phone is asked to do, and what its answer sets off."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import Literal

from meneur.bots import random_answer
from meneur.engine.game import WouldEnd
from meneur.engine.model.answers import checked
from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.questions import Answer, Question
from meneur.engine.views import PlayerView
from meneur.evening import facts
from meneur.evening.auto_gm import pacing, peeking
from meneur.evening.picks import Picked, answer_to
from meneur.evening.state import State
from meneur.evening.table import ballots


@dataclass(slots=True)
class Task:
    """With no GM there are three more kinds of question: `doze` (a decoy), `peek` and `resume`."""

    token: str
    question: Question
    sort: Literal["ballot", "tap"]  # a tap is asked of everyone, and cannot be changed
    done: bool = False
    answer: Answer = None
    picks: Mapping[int, Answer] = field(default_factory=dict)  # of a secret vote; the square has open ones
    void: Answer = None  # his ballot, whose choice a correction has taken away: he is to vote again
    restored: bool = False  # that correction has been undone, and his first ballot counts again


def task_of(state: State, view: PlayerView) -> Task | None:
    village = view.public.villages[view.village]
    if not state.options.gm:
        return (_with_no_gm(state, view) if state.game.question(view.village) else None) or _resume(
            state, view
        )
    question = view.step
    if question is None:
        return None
    in_secret = village.hour == "night" or question.secret
    if not (state.options.phone_nights if in_secret else state.options.phone_days):
        return None
    # Only the GM ends a debate.
    return _ballot(state, view, replace(question, may_pass=False) if question.shape == "powers" else question)


def _with_no_gm(state: State, view: PlayerView) -> Task | None:
    village = view.village
    beat = state.pace.beats.get(village)
    if beat is None or pacing.is_paused(state, village):
        return None
    sort, shown = pacing.sort_of(beat), view.public.villages[village].step
    if directions := _directions(state, view):
        return directions
    if view.step and sort != pacing.SECRET and pacing.is_put(state, beat, view.step):
        if sort != pacing.DEBATE:
            return _ballot(state, view, view.step)
        return _tap(state, view, beat, view.step)
    if not view.alive or pacing.is_reading(beat):
        return None
    me = (view.id,)
    if sort == pacing.NIGHT:
        return _tap(state, view, beat, _night_tap(state, view))
    if sort == pacing.SECRET:
        return _tap(state, view, beat, Question(beat.call or "", "yes_no", me, may_pass=True, secret=True))
    if shown and shown.kind in ("debate", "welcome"):
        return _tap(state, view, beat, replace(shown, deciders=me))
    return None


def _directions(state: State, view: PlayerView) -> Task | None:
    """They stay before all else until he has taken his seat, even if his village has had to begin."""
    road, here = state.pace.roads.get(view.id), view.public.villages[view.village]
    # A game that was stored in mid-arrival has no road.
    is_due = (
        not road.arrived if road else here.step and (here.step.kind, here.step.about) == ("handover", view.id)
    )
    if not (view.alive and is_due):
        return None
    question = Question("handover", "cue", (view.id,), may_pass=True, about=view.id)
    return Task(_token(state, view, f"road/{_day_of_journey(state, view)}"), question, "tap")


def _day_of_journey(state: State, view: PlayerView) -> int:
    road = state.pace.roads.get(view.id)
    return road.day if road else view.public.villages[view.village].day


def _resume(state: State, view: PlayerView) -> Task | None:
    """Anyone can set a stalled game going again: the dead, and other villages too."""
    stalled = [state.pace.beats[village].key for village in pacing.stalled_villages(state)]
    if not stalled:
        return None
    question = Question("resume", "cue", (view.id,), may_pass=True)
    return Task(_token(state, view, f"resume/{stalled}"), question, "tap")


def _night_tap(state: State, view: PlayerView) -> Question:
    if peeking.may_peek(state, view.village, view.id):
        return Question("peek", "yes_no", (view.id,), may_pass=True)
    seats = view.public.villages[view.village].seats
    return Question("doze", "player", (view.id,), [s.id for s in seats if s.alive and s.id != view.id], True)


def _ballot(state: State, view: PlayerView, question: Question) -> Task:
    box, me = state.ballots.open_box(state, view.village), view.id
    token = _token(state, view, box.first_token)
    is_open_vote = view.public.villages[view.village].step is not None
    picks = dict(box.cast) if question.poll and not is_open_vote else {}
    done, answer = me in box.cast, box.cast.get(me)
    return Task(token, question, "ballot", done, answer, picks, box.void.get(me), me in box.restored)


def _tap(state: State, view: PlayerView, beat: facts.Beat, question: Question) -> Task:
    return Task(_token(state, view, beat.key), question, "tap", view.id in state.pace.taps(view.village))


def _token(state: State, view: PlayerView, moment: str) -> str:
    """The engine's tokens count every move, secret ones too."""
    named = f"{view.id}/{view.village}/{moment}"
    return blake2b(named.encode(), key=state.opened.salt.encode(), digest_size=8).hexdigest()


def answer(state: State, player: int, token: str, entered: Answer | Picked, *, by_lot: bool = False) -> None:
    view = state.game.player_view(player)
    village, task = view.village, task_of(state, view)
    if task is None or task.token != token:
        raise Stale("error.stale")
    given = _drawn(state, player, task) if by_lot else answer_to(task.question, entered)
    uses_power = task.question.shape == "powers" and given is not None
    if task.sort == "ballot" or uses_power:
        ballots.cast(state, village, player, given)
    elif task.done:
        raise Stale("error.stale")
    elif task.question.kind == "peek" and checked(task.question, given):
        peeking.peek(state, village, player)
    else:
        given = checked(task.question, given)
    if state.options.gm:
        _close_if_complete(state, village, task, given)
        return
    pacing.note_sign_of_life(state, village)
    if task.question.kind == "handover":
        state.record(facts.Road(player, _day_of_journey(state, view), arrived=True))
    elif not uses_power and task.question.kind != "resume":
        state.record(facts.Tap(village, state.pace.beats[village].key, player, given is True))


def _drawn(state: State, player: int, task: Task) -> Answer:
    if task.question.may_pass or task.question.poll:
        raise Illegal("evening.error.no_lot")
    return random_answer(task.question, state.chance("own lot", player, task.token))


def _close_if_complete(state: State, village: int, task: Task, given: Answer) -> None:
    """What would end the village, or decides nothing, is left for the GM to deal with."""
    if task.question.shape == "powers" and given is None:
        raise Illegal("error.answer.no_pass")
    # A vote that was complete already has been reopened by an undo, and more may want to change.
    if not (ballots.missing(state, village) or (task.done and task.question.poll)):
        with suppress(WouldEnd, Illegal):
            ballots.close(state, village, confirmed=False)
