"""Answers that come one decider at a time, and are given to the engine together."""

from collections.abc import Mapping
from typing import Any

from meneur.engine.log import answer_to_plain
from meneur.engine.model.answers import check_ballot, checked
from meneur.engine.model.errors import Illegal
from meneur.engine.model.questions import Answer, Ballots, Question
from meneur.engine.views.public import own_part
from meneur.evening import facts
from meneur.evening.evening import Evening


def open_question(evening: Evening, village: int) -> Question:
    question = evening.game.question(village)
    if question is None:
        raise Illegal("error.village_ended")
    return question


def deciders(question: Question) -> list[int]:
    return [*question.deciders, *(holder for power in question.powers for holder in power.deciders)]


def cast(evening: Evening, village: int, player: int, answer: Answer) -> None:
    """Keeps one decider's answer, in place of any earlier one."""
    own = own_part(open_question(evening, village), player)
    if own is None:
        raise Illegal("error.answer.voter", player=player)
    if own.poll:
        check_ballot(own, player, answer)
    else:
        answer = checked(own, answer)
    evening.record(facts.Ballot(village, evening.game.token(village), player, answer_to_plain(answer)))


def missing(evening: Evening, village: int) -> list[int]:
    so_far = evening.ballots(village)
    return [player for player in open_question(evening, village).deciders if player not in so_far]


def gathered(question: Question, so_far: Mapping[int, Any]) -> Answer:
    """The answer that these ballots make. Whoever has cast none abstains, or passes."""
    if question.poll:
        return Ballots(dict(so_far))
    return next((answer for answer in so_far.values() if answer is not None), None)
