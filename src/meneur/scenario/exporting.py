"""A played game as a scenario file.

Its villages played side by side, and a scenario's play one after another. So the game is played again on a
stage, from its own answers, and the steps are those that the stage takes.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, TypeVar

from meneur.engine.history import History
from meneur.engine.mechanics.votes import tally
from meneur.engine.model import editions
from meneur.engine.model.commands import Amend, Correction, Stop
from meneur.engine.model.errors import Illegal, Refusal
from meneur.engine.model.questions import Answer, Ballots, Hands, Pair, Question
from meneur.engine.model.setup import Setup
from meneur.engine.model.state import Village, World
from meneur.engine.moves import Move, Play
from meneur.scenario.answers import SEANCE
from meneur.scenario.reading import phase_names
from meneur.scenario.report import Report, report
from meneur.scenario.stage import Stage
from meneur.scenario.writing import table_of, write

T = TypeVar("T")

# Asked only while another village is in play, which depends on who was quicker.
_EVENING = ("desert", "captain_exile", "council_exile")


def write_game(setup: Setup, moves: Sequence[Play | Move], *, title: str = "") -> str:
    """Raises `Illegal`, saying why, if the format cannot hold this game.

    An unfinished game is written up to its last answer; playing it passes what may be passed in that phase.
    `moves` is a game's `moves` or, since they know which edition of the rules they followed, its `standing`.
    """
    played = [(m.command, m.edition) if isinstance(m, Move) else (m, editions.LATEST) for m in moves]
    if any(isinstance(command, Correction) for command, _ in played):
        raise Illegal("scenario.export.corrected")
    if any(isinstance(command, Amend) for command, _ in played):
        raise Illegal("scenario.export.amended")
    original = _Original(setup, played)
    stage = Stage(setup)
    entries: list[dict[str, Any]] = []
    standing: Report | None = None
    for phase in phase_names(setup):
        if stage.match.over or not original.reaches(phase):
            break
        if standing and standing["waiting"]:
            raise Illegal("scenario.export.uneven")
        scribe = _Scribe(stage, original, phase)
        standing = stage.play(phase, scribe.respond).report
        entries.append({phase.split()[0]: scribe.steps()})
    original.check_same_end(stage.match.world)
    document = ({"title": title} if title else {}) | table_of(setup)
    if standing:
        entries[-1]["expect"] = {
            "dead": standing["dead"],
            "outcome": standing["outcome"],
            "winners": standing["winners"],
        }
        document["play"] = entries
    return write(document)


class _Original:
    """The game as it was played: its answers, by phase, village and kind."""

    def __init__(self, setup: Setup, played: Sequence[tuple[Play, int]]) -> None:
        self.answers: defaultdict[tuple[str, int, str], deque[Answer]] = defaultdict(deque)
        history = History(setup, opening=played[0][1] if played else editions.LATEST)
        history.on_answer = self._listen
        try:
            for command, edition in takewhile(lambda move: not isinstance(move[0], Stop), played):
                history.play(command, len(history.moves), edition)
        except Refusal as refusal:  # the moves of a game that was taken up from a checkpoint
            raise Illegal("error.no_transcript") from refusal
        self._world = history.match.world
        self._phases = {phase for phase, _, kind in self.answers if kind not in ("welcome", "nightfall")}

    def _listen(self, village: Village, question: Question, answer: Answer) -> None:
        phase = f"day {village.day}" if village.hour == "day" else f"night {max(village.day, 1)}"
        self.answers[phase, village.index, question.kind].append(answer)

    def reaches(self, phase: str) -> bool:
        return phase in self._phases

    def check_same_end(self, world: World) -> None:
        if self._world.over and report(world, "", (), {}) != report(self._world, "", (), {}):
            raise Illegal("scenario.export.order")


class _Scribe:
    """Answers one phase's questions as the game did, and writes down the steps."""

    def __init__(self, stage: Stage, original: _Original, phase: str) -> None:
        self._match = stage.match
        self._answers = original.answers
        self._phase = phase
        self._steps: defaultdict[str, list[tuple[str, object]]] = defaultdict(list)

    def respond(self, village: Village, question: Question) -> bool:
        given = self._answers[self._phase, village.index, question.kind]
        if given:
            answer = _writable(question, given.popleft())
        elif question.may_pass:
            answer = None
        elif question.kind in _EVENING and self._answers[self._phase, village.index, "ready"]:
            answer = question.players[0]  # no other village is left by the convoy, so nobody leaves
        else:
            return False
        try:
            self._match.answer(village.index, answer)
        except Illegal as refusal:
            raise Illegal("scenario.export.order") from refusal
        if question.shape == "powers" and isinstance(answer, Pair):
            self._steps[village.name].append((answer.option, self._name(answer.player)))
        else:
            self._steps[village.name].append((question.kind, self._written(question, answer)))
        return True

    def steps(self) -> dict[str, list[dict[str, object]]]:
        """A pass is written only where a later step of its kind would otherwise come too soon."""
        written = {}
        for village, steps in self._steps.items():
            last = {kind: at for at, (kind, answer) in enumerate(steps) if answer is not None}
            written[village] = [
                {kind: answer} for at, (kind, answer) in enumerate(steps) if at <= last.get(kind, -1)
            ]
        return written

    def _written(self, question: Question, answer: Answer) -> object:
        match answer:
            case None | bool() | str():
                return answer
            case int():
                return self._name(answer)
            case Ballots(votes):
                return {self._name(voter): self._written(question, cast) for voter, cast in votes.items()}
            case Pair(option, player) if question.kind == SEANCE:
                return {"medium": self._name(player), "question": question.options.index(option) + 1}
            case Pair(option, player):
                return {option: self._name(player)}
        assert not isinstance(answer, Hands)
        return [self._name(player) for player in answer]

    def _name(self, player: int) -> str:
        return self._match.world.players[player].name


def _writable(question: Question, answer: Answer) -> Answer:
    """A show of hands becomes its result or, since a tie has none, ballots with the same totals."""
    if question.kind == "desert":
        if isinstance(answer, Ballots):
            return Ballots({voter: _refuge(question, cast) for voter, cast in answer.votes.items()})
        return _refuge(question, answer)
    if not isinstance(answer, Hands) or question.poll is None:
        return answer
    totals = tally(question.poll, answer)
    leaders = [choice for choice, total in totals.items() if total == max(totals.values())]
    return leaders[0] if len(leaders) == 1 else _ballots_for(question, answer)


def _refuge(question: Question, choice: T) -> T | str:
    """The neighbours differ if one ends today, sooner or later than it did. The convoy makes up for it."""
    return question.options[0] if isinstance(choice, str) and choice not in question.options else choice


def _ballots_for(question: Question, hands: Hands) -> Ballots:
    """Gives each hand to a voter who may raise it, moving others along where that makes room."""
    assert question.poll is not None
    captain = question.poll.captain if question.poll.captain_votes > 1 else None
    raised = [player for player, total in hands.totals.items() for _ in range(total)]
    votes: dict[int, int] = {}
    if captain is not None and hands.captain is not None:
        raised.remove(hands.captain)
        votes[captain] = hands.captain

    def place(named: int, tried: set[int | None]) -> bool:
        for voter in question.deciders:
            if voter not in tried and named in question.nameable_by(voter):
                tried.add(voter)
                if voter not in votes or place(votes[voter], tried):
                    votes[voter] = named
                    return True
        return False

    if not all(place(named, {captain}) for named in raised):
        raise Illegal("scenario.export.hands")
    return Ballots(votes)
