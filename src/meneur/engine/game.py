"""A game with a GM: commands in, views out, and a log from which it can be played again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from meneur.engine.history import History, Move, Play
from meneur.engine.log import Checkpoint, Entry
from meneur.engine.model.commands import Command, Convoy, Correction, Reply, Rewind, Undo
from meneur.engine.model.errors import Illegal, Refusal, Stale
from meneur.engine.model.events import Event
from meneur.engine.model.questions import Answer, Question
from meneur.engine.model.setup import Setup
from meneur.engine.model.state import Village
from meneur.engine.table import check
from meneur.engine.views import GmView, PlayerView, Progress, PublicView, Reveal, Undoable, Views


class WouldEnd(Refusal):
    """The command would end a village, and was not confirmed."""


@dataclass(frozen=True, slots=True)
class Exchange:
    """A question and the answer that it got."""

    village: int
    day: int
    hour: str
    question: Question
    answer: Answer


class Game:
    """A game that stops wherever a GM would speak, and in which any slip can be taken back.

    >>> from meneur import Game, Seat, Setup, VillageSetup
    >>> cards = {"Ana": "werewolf", "Ben": "villager", "Cloé": "villager", "Dan": "villager"}
    >>> game = Game(Setup([VillageSetup("Amont", [Seat(*seat) for seat in cards.items()])]))
    >>> while game.question(0).kind != "wolves":
    ...     game.answer(0)
    >>> game.answer(0, 3)
    >>> game.gm_view(0).forecast
    {3: 'wolves'}
    >>> game.undo(0)
    >>> game.gm_view(0).forecast
    {}
    """

    def __init__(self, setup: Setup) -> None:
        check(setup)
        self.setup = setup
        self.log: list[Entry] = []
        self._tokens = [0] * len(setup.villages)
        self._begin(History(setup))

    @classmethod
    def replay(cls, setup: Setup, log: Sequence[Entry]) -> Self:
        """The game that this log tells of.

        Where today's rules would have played it otherwise, it is taken up from its last checkpoint. If
        that loses any move, the log gets one more entry, and `resumed` is true.
        """
        game = cls(setup)
        restart = max((at + 1 for at, entry in enumerate(log) if entry.command is None), default=0)
        checkpoints, made_at = _standing(log)
        if game._follows(log, restart) or game._follows(log, made_at):
            return game
        game.log = list(log)
        game._begin(History(setup, checkpoints))
        game._tokens = [len(log) + 1] * len(game._tokens)
        game.log.append(Entry(None, (), game._tokens.copy(), len(checkpoints)))
        return game

    @property
    def over(self) -> bool:
        return self._history.match.over

    @property
    def convoy_ready(self) -> bool:
        return self._history.match.convoy_ready

    @property
    def resumed(self) -> bool:
        """Whether the game has just gone back to a checkpoint, because the rules have changed."""
        return bool(self.log) and self.log[-1].command is None

    @property
    def is_whole(self) -> bool:
        """Whether `moves` go back to the start, which they do not in a game taken up from a checkpoint."""
        return self._history.is_whole

    @property
    def moves(self) -> list[Play]:
        """The commands that still stand."""
        return [move.command for move in self._history.moves]

    @property
    def standing(self) -> list[Move]:
        """The same, each with its place in the log and the villages that it was aimed at."""
        return list(self._history.moves)

    def question(self, village: int) -> Question | None:
        """The open question, secrets included. None once the village has ended."""
        return self._history.match.questions[self._checked(village)]

    def token(self, village: int) -> str:
        """Names the village's present step. It is never used again, even after an undo."""
        return str(self._tokens[self._checked(village)])

    def step_id(self, village: int) -> str:
        """Names the open question. Unlike a token, it outlasts a correction, and comes back with an undo."""
        return self._history.step_id(self._checked(village))

    @property
    def rewind_token(self) -> str | None:
        """Names the last convoy or stop, if there is one to take back."""
        if self._history.rewindable() is None:
            return None
        return str(sum(not isinstance(entry.command, Reply | Correction | Undo) for entry in self.log))

    def apply(self, command: Command, *, confirmed: bool = True) -> Entry:
        """Raises a `Refusal`, and changes nothing, unless the command can be carried out.

        A command that is not `confirmed` is also refused if it would bring a village to its end.
        """
        self._check_token(command)
        if isinstance(command, Correction) and command.kind == "arrive":
            command = replace(command, player=self._unused_id())
        try:
            entry = self._carry_out(command, confirmed=confirmed)
        finally:
            if self._history.match is not self._seen:
                self._begin(self._history)
        self.log.append(entry)
        return entry

    def answer(self, village: int, answer: Answer = None) -> None:
        """Answers the open question, whichever it is, and sends the convoy off if all are ready."""
        self.apply(Reply(village, self.token(village), answer))
        if self.convoy_ready:
            self.apply(Convoy())

    def undo(self, village: int) -> None:
        self.apply(Undo(village, self.token(village)))

    def public_view(self) -> PublicView:
        return self._views.public()

    def player_view(self, player: int) -> PlayerView:
        return self._views.player(player)

    def gm_view(self, village: int) -> GmView:
        view = self._views.gm(self._checked(village))
        return replace(view, token=self.token(village), undo=self._undoable(village))

    def progress(self) -> list[Progress]:
        return self._views.progress()

    def reveal(self) -> Reveal:
        """Every secret. Refused until the game is over."""
        return self._views.reveal()

    def transcript(self) -> list[Exchange]:
        """Each question that has been answered, offers and cues included, in order."""
        if not self._history.is_whole:
            raise Illegal("error.no_transcript")
        exchanges = []

        def listen(village: Village, question: Question, answer: Answer) -> None:
            exchanges.append(Exchange(village.index, village.day, village.hour, question, answer))

        again = History(self.setup)
        again.on_answer = listen
        for move in self._history.moves:
            again.play(move.command, move.entry)
        return exchanges

    def _begin(self, history: History) -> None:
        self._history = history
        self._seen = history.match
        self._views = Views(self.setup, history.match)

    def _checked(self, village: int) -> int:
        if not 0 <= village < len(self._tokens):
            raise Illegal("error.no_such_village")
        return village

    def _check_token(self, command: Command) -> None:
        if isinstance(command, Reply | Correction | Undo) and command.token != self.token(command.village):
            raise Stale("error.stale")
        if isinstance(command, Rewind) and command.token != self.rewind_token:
            raise Stale("error.stale")

    def _unused_id(self) -> int:
        commands = (entry.command for entry in self.log)
        arrivals = sum(isinstance(command, Correction) and command.kind == "arrive" for command in commands)
        return sum(len(village.seats) for village in self.setup.villages) + arrivals

    def _carry_out(self, command: Command, *, confirmed: bool) -> Entry:
        history = self._history
        earlier, steps = list(history.checkpoints), self._steps()
        events: Sequence[Event] = ()
        if isinstance(command, Undo):
            self._undo(command.village)
        elif isinstance(command, Rewind):
            self._rewind()
        else:
            events = self._play(command, confirmed=confirmed)
        aimed_at = getattr(command, "village", None)
        for index, (before, after) in enumerate(zip(steps, self._steps(), strict=True)):
            if aimed_at in (None, index) or before != after:
                self._tokens[index] += 1  # counted apart: a GM must not learn how busy another night was
        kept = sum(old is new for old, new in zip(earlier, history.checkpoints, strict=False))
        closing = [history.closing_checkpoint()] if self.over else []
        return Entry(command, events, self._tokens.copy(), kept, [*history.checkpoints[kept:], *closing])

    def _steps(self) -> list[tuple[int, Question | None]]:
        match = self._history.match
        return [(village.asked, match.questions[village.index]) for village in match.world.villages]

    def _play(self, command: Play, *, confirmed: bool) -> list[Event]:
        history = self._history
        before, ending = len(history.match.world.events), self._ending()
        history.play(command, len(self.log))
        if not confirmed and self._ending() - ending:
            history.rebuild(len(history.moves) - 1)
            raise WouldEnd("error.would_end")
        if isinstance(command, Correction):
            self._views.forget()
        return history.match.world.events[before:]

    def _ending(self) -> set[int]:
        questions = enumerate(self._history.match.questions)
        return {index for index, question in questions if question and question.kind == "ending"}

    def _undo(self, village: int) -> None:
        at = self._history.undoable(village)
        if at is None:
            raise Illegal("error.nothing_to_undo")
        undone, *later = self._history.moves[at:]
        self._history.rebuild(at, later)
        # Only the undoing of an end may cost another village its moves.
        if len(self._history.moves) < at + len(later) and undone.asked != "ending":
            self._history.rebuild(at, [undone, *later])
            raise Illegal("error.nothing_to_undo")

    def _rewind(self) -> None:
        history = self._history
        at = history.rewindable()
        if at is None:
            raise Illegal("error.nothing_to_undo")
        was_convoy = isinstance(history.moves[at].command, Convoy)
        history.rebuild(at)
        # Were every village left ready, the convoy would set off again at once.
        for village in range(len(self._tokens)) if was_convoy else ():
            while (question := self.question(village)) and question.shape == "wait":
                if history.undoable(village) is None:
                    break
                self._undo(village)

    def _undoable(self, village: int) -> Undoable | None:
        at = self._history.undoable(village)
        if at is None:
            return None
        move = self._history.moves[at]
        command = move.command
        if isinstance(command, Correction):
            return Undoable(command.kind, True, None, command.player, (), move.shown)
        assert isinstance(command, Reply)
        return Undoable(move.asked, False, move.call, command.answer, command.offers or (), move.shown)

    def _follows(self, log: Sequence[Entry], start: int) -> bool:
        """Plays `log` from entry `start`, which follows a checkpoint. True if it all happens as it did."""
        self.log = list(log[:start])
        self._tokens = list(log[start - 1].tokens) if start else [0] * len(self._tokens)
        self._begin(History(self.setup, _standing(self.log)[0]))
        for entry in log[start:]:
            try:
                if entry.command is None or list(self.apply(entry.command).events) != list(entry.events):
                    return False
            except Exception:  # a refusal, or a rule that now raises
                return False
            self._tokens = list(entry.tokens)
        return True


def _standing(log: Sequence[Entry]) -> tuple[list[Checkpoint], int]:
    """The checkpoints that stand at the end of this log, and its length when the last of them was made."""
    standing: list[tuple[Checkpoint, int]] = []
    for length, entry in enumerate(log, 1):
        standing[entry.kept :] = [(checkpoint, length) for checkpoint in entry.checkpoints]
    return [checkpoint for checkpoint, _ in standing], standing[-1][1] if standing else 0
