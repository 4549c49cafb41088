"""What a phone is asked to do, and what its answer sets off."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import Literal

from meneur.engine.game import WouldEnd
from meneur.engine.model.answers import checked
from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.questions import Answer, Question
from meneur.engine.views import PlayerView
from meneur.evening import ballots, beats, facts, glimpses, refereeing
from meneur.evening.evening import Evening


@dataclass(frozen=True, slots=True)
class Task:
    """With no GM there are two more kinds of question: `doze`, a decoy, and `peek`."""

    token: str
    question: Question
    sort: Literal["ballot", "tap"]  # a tap is asked of everyone, and cannot be changed
    done: bool = False
    answer: Answer = None
    picks: Mapping[int, Answer] = field(default_factory=dict)  # of a secret vote; the square has open ones


def task_of(evening: Evening, view: PlayerView) -> Task | None:
    village = view.public.villages[view.village]
    if not evening.options.gm:
        return _with_no_gm(evening, view) if evening.game.question(view.village) else None
    question = view.step
    if question is None:
        return None
    in_secret = village.hour == "night" or question.secret
    if not (evening.options.phone_nights if in_secret else evening.options.phone_days):
        return None
    # Only the GM ends a debate.
    return _ballot(
        evening, view, replace(question, may_pass=False) if question.shape == "powers" else question
    )


def _with_no_gm(evening: Evening, view: PlayerView) -> Task | None:
    village = view.village
    beat = evening.beats.get(village)
    if beat is None or beats.is_paused(evening, village):
        return None
    sort, shown = beats.sort_of(beat), view.public.villages[village].step
    if view.step and sort != beats.SECRET and beats.key_of(evening, village, view.step)[0] == beat.key:
        if sort != beats.DEBATE:
            return _ballot(evening, view, view.step)
        return _tap(evening, view, beat, view.step)
    if not view.alive:
        return None
    me = (view.id,)
    if sort == beats.NIGHT:
        return _tap(evening, view, beat, _night_tap(evening, view))
    if sort == beats.SECRET:
        return _tap(evening, view, beat, Question(beat.call or "", "yes_no", me, may_pass=True, secret=True))
    if shown and (
        shown.kind in ("debate", "welcome") or (shown.kind == "handover" and shown.about == view.id)
    ):
        return _tap(evening, view, beat, replace(shown, deciders=me))
    return None


def _night_tap(evening: Evening, view: PlayerView) -> Question:
    if glimpses.may_peek(evening, view.village, view.id):
        return Question("peek", "yes_no", (view.id,), may_pass=True)
    seats = view.public.villages[view.village].seats
    return Question("doze", "player", (view.id,), [s.id for s in seats if s.alive and s.id != view.id], True)


def _ballot(evening: Evening, view: PlayerView, question: Question) -> Task:
    so_far = evening.ballots(view.village)
    token = _token(evening, view, evening.game.token(view.village))
    is_open_vote = view.public.villages[view.village].step is not None
    picks = dict(so_far) if question.poll and not is_open_vote else {}
    return Task(token, question, "ballot", view.id in so_far, so_far.get(view.id), picks)


def _tap(evening: Evening, view: PlayerView, beat: facts.Beat, question: Question) -> Task:
    return Task(_token(evening, view, beat.key), question, "tap", view.id in evening.taps(view.village))


def _token(evening: Evening, view: PlayerView, moment: str) -> str:
    """The engine's tokens count every move, secret ones too."""
    named = f"{view.id}/{view.village}/{moment}"
    return blake2b(named.encode(), key=evening.opened.salt.encode(), digest_size=8).hexdigest()


def answer(evening: Evening, player: int, token: str, given: Answer) -> None:
    view = evening.game.player_view(player)
    village, task = view.village, task_of(evening, view)
    if task is None or task.token != token:
        raise Stale("error.stale")
    uses_power = task.question.shape == "powers" and given is not None
    if task.sort == "ballot" or uses_power:
        ballots.cast(evening, village, player, given)
    elif task.done:
        raise Stale("error.stale")
    elif task.question.kind == "peek" and checked(task.question, given):
        glimpses.peek(evening, village, player)
    else:
        given = checked(task.question, given)
    if evening.options.gm:
        _close_if_complete(evening, village, task.question, given)
        return
    beats.note_sign_of_life(evening, village)
    if not uses_power:
        evening.record(facts.Tap(village, evening.beats[village].key, player, given is True))


def _close_if_complete(evening: Evening, village: int, question: Question, given: Answer) -> None:
    """What would end the village, or decides nothing, is left for the GM to deal with."""
    if question.shape == "powers" and given is None:
        raise Illegal("error.answer.no_pass")
    if not ballots.missing(evening, village):
        with suppress(WouldEnd, Illegal):
            refereeing.close_vote(evening, village, evening.game.token(village), confirmed=False)
