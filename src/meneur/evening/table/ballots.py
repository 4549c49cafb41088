"""Answers that come one decider at a time, and hands that are counted, before the engine is given them.

Both are kept under the step's id, which outlasts a correction and comes back with an undo. Whether a ballot
counts is judged against the question as it now stands, so none is ever thrown away.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from meneur.bots.ballots import gathered
from meneur.engine.log import answer_from_plain, answer_to_plain
from meneur.engine.model.answers import check_ballots, checked
from meneur.engine.model.commands import Reply
from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.questions import Answer, Hands, Question
from meneur.engine.views.public import own_part
from meneur.evening import facts, timeline
from meneur.evening.table import seals

if TYPE_CHECKING:
    from meneur.evening.state import State


@dataclass(slots=True)
class BallotBox:
    """What has been cast on one village's open question, by decider."""

    step: str
    token: str
    first_token: str  # the one that the step opened with, before any correction
    cast: dict[int, Any] = field(default_factory=dict)
    void: dict[int, Any] = field(default_factory=dict)  # the choice is gone, and he has to vote again
    restored: set[int] = field(default_factory=set)  # his first ballot counts again, after an undo

    def put(self, ballot: facts.Ballot) -> None:
        self.cast[ballot.player] = answer_from_plain(ballot.answer)
        self.void.pop(ballot.player, None)
        (self.restored.add if ballot.restored else self.restored.discard)(ballot.player)


@dataclass(frozen=True, slots=True)
class HandCount:
    totals: Mapping[int, int]
    captain: int | None  # whom the captain's hand is for
    doubtful: bool  # a voter or a candidate has gone since


class BallotBoxes:
    absorbs = (facts.Ballot, facts.Withdrawn, facts.Counted, facts.SameStep)

    def __init__(self) -> None:
        # By village and step, or by village and token in format 1.
        self.kept: defaultdict[tuple[int, str], dict[int, facts.Ballot]] = defaultdict(dict)
        self.hands: dict[tuple[int, str], facts.Counted] = {}
        self._first_tokens: dict[tuple[int, str], str] = {}
        self._open: dict[int, BallotBox] = {}

    def absorb(self, fact: facts.Ballot | facts.Withdrawn | facts.Counted | facts.SameStep) -> None:
        box = self._open.pop(fact.village, None)
        match fact:
            case facts.Ballot():
                self.kept[fact.village, fact.step or fact.token][fact.player] = fact
                if box and (box.step, box.token) == (fact.step, fact.token):
                    box.put(fact)
                    self._open[fact.village] = box
            case facts.Withdrawn(village, step, player):
                del self.kept[village, step][player]
            case facts.Counted():
                self.hands[fact.village, fact.step] = fact
            case facts.SameStep(village, token, first):
                self._first_tokens[village, token] = first

    def open_box(self, state: State, village: int) -> BallotBox:
        token, box = state.game.token(village), self._open.get(village)
        if box is None or box.token != token:
            step, question = state.game.step_id(village), state.game.question(village)
            box = self._open[village] = BallotBox(
                step, token, self._first_tokens.get((village, token), token)
            )
            for player, ballot in self.kept.get((village, step), {}).items():
                if _is_legal(question, player, ballot.answer):
                    box.put(ballot)
                elif question and own_part(question, player):
                    box.void[player] = answer_from_plain(ballot.answer)
        return box

    def take_back(self, state: State, undone: timeline.Undone) -> None:
        """A second ballot that only the slip called for gives way to the first. Bots think again."""
        village, box = undone.village, self.open_box(state, undone.village)
        for fact in undone.since:
            if not (isinstance(fact, facts.Ballot) and self._stands(village, fact)):
                continue
            was_forced = fact.step == box.step and fact.replaces is not None
            if was_forced and _is_legal(state.game.question(village), fact.player, fact.replaces):
                state.record(
                    replace(fact, token=box.token, answer=fact.replaces, replaces=None, restored=True)
                )
            elif fact.player in state.devices.bots and not fact.restored:
                state.record(facts.Withdrawn(village, fact.step, fact.player))

    def _stands(self, village: int, ballot: facts.Ballot) -> bool:
        return self.kept.get((village, ballot.step), {}).get(ballot.player) is ballot


def adopt_format_1(state: State) -> None:
    """Its ballots named only their token. Those of an open vote are filed under their step."""
    for village in range(len(state.village_names)):
        step, token = state.game.step_id(village), state.game.token(village)
        for player, ballot in state.ballots.kept.get((village, token), {}).items():
            if player not in state.ballots.kept[village, step]:
                state.record(replace(ballot, step=step))


def open_question(state: State, village: int) -> Question:
    question = state.game.question(village)
    if question is None:
        raise Illegal("error.village_ended")
    return question


def question_at(state: State, village: int, token: str) -> Question:
    """The open question, provided that it is still the one that this token names."""
    if token != state.game.token(village):
        raise Stale("error.stale")
    return open_question(state, village)


def cast_so_far(state: State, village: int) -> Mapping[int, Any]:
    return state.ballots.open_box(state, village).cast


def missing(state: State, village: int) -> list[int]:
    so_far = cast_so_far(state, village)
    return [player for player in open_question(state, village).deciders if player not in so_far]


def cast(state: State, village: int, player: int, answer: Answer) -> None:
    """Keeps one decider's answer, in place of any earlier one."""
    answer = _checked(open_question(state, village), player, answer)
    box = state.ballots.open_box(state, village)
    seals.promise(state, village)
    void = answer_to_plain(box.void.get(player))
    state.record(facts.Ballot(village, box.token, player, answer_to_plain(answer), box.step, void))


def close(state: State, village: int, offers: Sequence[str] | None = None, *, confirmed: bool = True) -> None:
    """Answers the open question with what has been cast."""
    answer = gathered(open_question(state, village), cast_so_far(state, village))
    timeline.play(state, Reply(village, state.game.token(village), answer, offers), confirmed=confirmed)


def counted(state: State, village: int, hands: Hands) -> facts.Counted:
    """The fact that would keep these hands. They may be none at all, which no answer may."""
    question, totals = open_question(state, village), {named: n for named, n in hands.totals.items() if n}
    check_nobody_is_immune(question, totals)
    if totals or question.poll is None:
        checked(question, hands)
    captain = hands.captain if totals else None
    return facts.Counted(village, state.game.step_id(village), totals, captain, tuple(question.deciders))


def hand_count(state: State, village: int) -> HandCount | None:
    kept = state.ballots.hands.get((village, state.ballots.open_box(state, village).step))
    question = state.game.question(village)
    if not (kept and kept.totals and question and question.poll):
        return None
    poll = question.poll
    totals = {
        p: total for p, total in kept.totals.items() if p in question.players and p not in poll.shielded
    }
    captain = kept.captain if kept.captain in totals and poll.captain in question.deciders else None
    is_whole = (totals, captain) == (kept.totals, kept.captain) and set(kept.voters) <= set(question.deciders)
    return HandCount(totals, captain, not is_whole)


def check_nobody_is_immune(question: Question, named: Iterable[object]) -> None:
    for player in named:
        if question.poll and type(player) is int and player in question.poll.shielded:
            raise Illegal("evening.error.immune", player=player)


def _checked(question: Question, player: int, answer: Answer) -> Answer:
    own = own_part(question, player)
    if own is None:
        raise Illegal("error.answer.voter", player=player)
    if own.poll is None:
        return checked(own, answer)
    check_nobody_is_immune(own, [answer])
    check_ballots(own, {player: answer})
    return answer


def _is_legal(question: Question | None, player: int, plain: Any) -> bool:
    if question is None:
        return False
    try:
        _checked(question, player, answer_from_plain(plain))
    except Illegal:
        return False
    return True
