"""The commands that still stand, and the match that they lead to. An undo plays the rest again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from meneur.engine.corrections import correct
from meneur.engine.log import Checkpoint, freeze, thaw
from meneur.engine.match import Match
from meneur.engine.model.answers import checked
from meneur.engine.model.commands import Convoy, Correction, Reply, Stop
from meneur.engine.model.errors import Illegal, Refusal
from meneur.engine.model.questions import Answer, Question
from meneur.engine.model.setup import Setup
from meneur.engine.model.state import Village, World
from meneur.engine.offers import answers_to_offers

Play = Reply | Correction | Convoy | Stop
Listener = Callable[[Village, Question, Answer], None]


@dataclass(frozen=True, slots=True)
class Move:
    command: Play
    entry: int  # its place in the log
    day: int
    villages: tuple[int, ...]  # those that it was aimed at, its own first
    asked: str  # the kind of the question that was open there
    call: str | None
    shown: bool  # it told players something

    @property
    def is_answer(self) -> bool:
        """Whether it closed the open question, as no correction but `skip` does."""
        command = self.command
        return isinstance(command, Reply) or (isinstance(command, Correction) and command.kind == "skip")


class History:
    def __init__(self, setup: Setup, checkpoints: Sequence[Checkpoint] = ()) -> None:
        """Starts from the last of `checkpoints`. Nothing before that can be taken back."""
        self.setup = setup
        self.moves: list[Move] = []
        self.checkpoints = list(checkpoints)
        self.on_answer: Listener | None = None
        self._depths = [0] * len(checkpoints)  # for each checkpoint, how many moves had been made
        self.is_whole = not checkpoints
        self.match = self._restore()

    def play(self, command: Play, entry: int) -> None:
        """If it raises, whatever the reason, the match is as it was."""
        asked = [village.asked for village in self.match.world.villages]
        try:
            self._play(command, entry)
        except Exception as error:
            untouched = asked == [village.asked for village in self.match.world.villages]
            if not (isinstance(error, Refusal) and untouched):
                self.rebuild(len(self.moves))
            raise

    def step_id(self, index: int) -> str:
        question, village = self.match.questions[index], self.match.world.villages[index]
        if question is None:
            return ""
        this_round = self.moves[self._depths[-1] if self._depths else 0 :]
        today = [
            m.asked for m in this_round if (m.villages[0], m.day) == (index, village.day) and m.is_answer
        ]
        # An election that was called off in the morning is not the one that follows the hanging.
        counts = f"{today.count(question.kind)}/{today.count('hanging')}"
        return f"{len(self.checkpoints)}/{village.day}/{question.kind}/{counts}"

    def undoable(self, village: int) -> int | None:
        """The place of this village's last move, unless something that came later rests on it."""
        for at in reversed(range(len(self.moves))):
            move = self.moves[at]
            if isinstance(move.command, Convoy | Stop):
                return None
            if move.villages[0] == village:
                later = self.moves[at + 1 :]
                entangled = any(set(other.villages) & set(move.villages) for other in later)
                sealed = bool(later and self._depths) and self._depths[-1] > at
                return None if entangled or sealed else at
        return None

    def rewindable(self) -> int | None:
        """The place of the last convoy or stop."""
        places = (at for at, move in enumerate(self.moves) if isinstance(move.command, Convoy | Stop))
        return max(places, default=None)

    def rebuild(self, keep: int, then: Sequence[Move] = ()) -> None:
        """Keeps the first `keep` moves, and as many of `then` as still fit."""
        standing = sum(depth <= keep for depth in self._depths)
        del self.checkpoints[standing:], self._depths[standing:]
        start = self._depths[-1] if self._depths else 0
        again, self.moves = self.moves[start:keep], self.moves[:start]
        self.match = self._restore()
        for move in again:
            self._play(move.command, move.entry)
        derailed: set[int] = set()
        for move in then:
            if derailed.intersection(move.villages) or not self._play_if_it_fits(move):
                derailed.update(move.villages)

    def closing_checkpoint(self) -> Checkpoint:
        return self._checkpoint(self.match.world)

    def _play_if_it_fits(self, move: Move) -> bool:
        question = self.match.questions[move.villages[0]]
        if (question.kind if question else "") != move.asked:
            return False
        try:
            self.play(move.command, move.entry)
        except Refusal:
            return False
        return True

    def _restore(self) -> Match:
        return Match.resume(thaw(self.setup, self.checkpoints), self._between_rounds)

    def _between_rounds(self, world: World) -> None:
        self.checkpoints.append(self._checkpoint(world))
        self._depths.append(len(self.moves) + 1)

    def _checkpoint(self, world: World) -> Checkpoint:
        kept = sum(len(checkpoint.events) for checkpoint in self.checkpoints)
        return Checkpoint(freeze(world), world.events[kept:])

    def _play(self, command: Play, entry: int) -> None:
        match, world = self.match, self.match.world
        if isinstance(command, Convoy | Stop):
            if match.over:
                raise Illegal("error.game_over")
            (match.convoy if isinstance(command, Convoy) else match.stop)()
            self.moves.append(Move(command, entry, 0, tuple(range(len(world.villages))), "", None, True))
            return
        village, question = world.villages[command.village], match.questions[command.village]
        day, call, before = village.day, village.call, len(world.events)
        others = []
        if isinstance(command, Reply):
            self._reply(village, command)
        else:
            others = [other.index for other in self._correct(village, command) if other is not village]
        shown = any(event.audience != [] for event in world.events[before:])
        self.moves.append(
            Move(
                command, entry, day, (village.index, *others), question.kind if question else "", call, shown
            )
        )

    def _reply(self, village: Village, reply: Reply) -> None:
        question = self.match.question(village.index)
        answer = checked(question, reply.answer)
        village.heard = len(village.world.events)
        self._answer(village, answer)
        if reply.offers is not None:
            for answer in answers_to_offers(self.match, village, question, reply.offers):
                self._answer(village, answer)

    def _answer(self, village: Village, answer: Answer) -> None:
        if self.on_answer:
            self.on_answer(village, self.match.question(village.index), answer)
        self.match.answer(village.index, answer)

    def _correct(self, village: Village, correction: Correction) -> list[Village]:
        if correction.kind == "skip":
            question = self.match.question(village.index)
            if question.shape == "wait":
                raise Illegal("error.answer.waiting")
            village.heard = len(village.world.events)
            village.note("skipped", option=question.kind)
            self.match.skip(village.index)
            return [village]
        disturbed = correct(village, correction)
        for other in disturbed:
            self.match.ask_again(other.index)
        return disturbed
