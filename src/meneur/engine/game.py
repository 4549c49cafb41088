"""A game with a GM: commands in, views out, and a log from which it can be played again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from meneur.engine import going_back, undoing
from meneur.engine.history import History
from meneur.engine.log import Checkpoint, Entry
from meneur.engine.mechanics.amendments import earliest_last_day
from meneur.engine.model import editions
from meneur.engine.model.commands import NAMING, Amend, Command, Convoy, Correction, Reply, Rewind, Undo
from meneur.engine.model.errors import Illegal, Refusal, Stale
from meneur.engine.model.events import Event
from meneur.engine.model.questions import Answer, Question, SecretBallots
from meneur.engine.model.settings import Value
from meneur.engine.model.setup import Setup
from meneur.engine.model.state import Village
from meneur.engine.moves import Move, Play
from meneur.engine.table import check
from meneur.engine.views import GmView, PlayerView, Progress, PublicView, Reveal, Undoable, Upset, Views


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
        self._setbacks = undoing.Setbacks()
        self._begin(History(setup))

    @classmethod
    def replay(cls, setup: Setup, log: Sequence[Entry]) -> Self:
        """The game that this log tells of.

        Each entry is played under its own edition of the rules. If one still turns out otherwise, the game
        is taken up from its last checkpoint. If that loses any move, the log gets one more entry, and
        `resumed` is true.
        """
        game = cls(setup)
        restart = max((at + 1 for at, entry in enumerate(log) if entry.command is None), default=0)
        checkpoints, made_at = _standing(log)
        if game._follows(log, restart) or game._follows(log, made_at):
            return game
        game.log = list(log)
        game._start_from(checkpoints, log)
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

    @property
    def pending_settings(self) -> dict[str, Value]:
        """The changes that `Amend` has made, and that hold from the next round."""
        return dict(self._history.match.world.pending)

    @property
    def earliest_last_day(self) -> int:
        return earliest_last_day(self._history.match.world)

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
        return str(
            sum(not isinstance(entry.command, Reply | Correction | Undo | Amend) for entry in self.log)
        )

    @property
    def rewind_day(self) -> int | None:
        """The day that taking back the last convoy or stop would return to."""
        at = self._history.rewindable()
        return None if at is None else max((move.day for move in self._history.moves[:at]), default=0)

    def apply(self, command: Command, *, confirmed: bool = True, edition: int = editions.LATEST) -> Entry:
        """Raises a `Refusal`, and changes nothing, unless the command can be carried out.

        A command that is not `confirmed` is also refused if it would bring a village to its end.
        An `edition` of the rules is named only to follow an entry of a saved log.
        """
        self._check_token(command)
        if isinstance(command, Correction) and command.kind == "arrive":
            command = replace(command, player=self._unused_id())
        try:
            entry = self._carry_out(command, edition, confirmed=confirmed)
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
        view, setback = self._views.gm(self._checked(village)), self._setbacks.of(self._history, village)
        if setback and setback.last_move == self._history.last_move(village):
            # Its GM has read all that happened, and has yet to put the question that he is sent back to.
            view = replace(view, read_out=len(view.recent), prompted=False)
        return replace(
            view, token=self.token(village), undo=self._undoable(village), upset=self._upset(village)
        )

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

        again = History(self.setup, opening=self._history.opening)
        again.on_answer = listen
        for move in self._history.moves:
            again.repeat(move)
        return exchanges

    def _start_from(self, checkpoints: Sequence[Checkpoint], log: Sequence[Entry]) -> None:
        self._setbacks = undoing.Setbacks()
        self._begin(History(self.setup, checkpoints, log[0].edition if log else editions.LATEST))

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

    def _carry_out(self, command: Command, edition: int, *, confirmed: bool) -> Entry:
        history = self._history
        earlier, moves, steps = list(history.checkpoints), list(history.moves), self._steps()
        events: Sequence[Event] = ()
        try:
            if isinstance(command, Undo):
                self._setbacks.keep(history, undoing.undo(history, command.village, edition))
            elif isinstance(command, Rewind):
                self._setbacks.keep(history, undoing.rewind(history, edition, self._setbacks))
            else:
                events = self._play(command, edition, confirmed=confirmed)
        except Exception:
            history.become(moves)
            raise
        aimed_at = getattr(command, "village", None)
        for index, (before, after) in enumerate(zip(steps, self._steps(), strict=True)):
            if (aimed_at in (None, index) and not isinstance(command, Amend)) or before != after:
                self._tokens[index] += 1  # counted apart: a GM must not learn how busy another night was
        kept = sum(old is new for old, new in zip(earlier, history.checkpoints, strict=False))
        closing = [history.closing_checkpoint()] if self.over else []
        return Entry(
            command, events, self._tokens.copy(), kept, [*history.checkpoints[kept:], *closing], edition
        )

    def _steps(self) -> list[tuple[int, Question | None]]:
        match = self._history.match
        return [(village.asked, match.questions[village.index]) for village in match.world.villages]

    def _play(self, command: Play, edition: int, *, confirmed: bool) -> list[Event]:
        ending = self._ending()
        events = going_back.play(self._history, command, len(self.log), edition)
        if not confirmed and self._ending() - ending:
            raise WouldEnd("error.would_end")
        if isinstance(command, Correction | Amend):
            self._views.forget()
        return events

    def _ending(self) -> set[int]:
        questions = enumerate(self._history.match.questions)
        return {index for index, question in questions if question and question.kind == "ending"}

    def _undoable(self, village: int) -> Undoable | None:
        at = undoing.undoable(self._history, village)
        return None if at is None else _described(self._history.moves[at])

    def _upset(self, village: int) -> Upset:
        history = self._history
        detour, setback = going_back.detour_of(history, village), self._setbacks.of(history, village)
        lost = [*detour.lost, *(setback.lost if setback else ())]
        return Upset(
            going_back.missed_call(history, village),
            tuple(_described(move) for move in detour.waiting if move.matters),
            tuple(_described(move) for move in lost if move.matters),
            setback.by if setback else None,
            undoing.needs_rewind(history, village),
            rewound=setback is not None and setback.by is None,
        )

    def _follows(self, log: Sequence[Entry], start: int) -> bool:
        """Plays `log` from entry `start`, which follows a checkpoint. True if it all happens as it did."""
        self.log = list(log[:start])
        self._tokens = list(log[start - 1].tokens) if start else [0] * len(self._tokens)
        self._start_from(_standing(self.log)[0], log)
        for entry in log[start:]:
            try:
                if entry.command is None:
                    return False
                if list(self.apply(entry.command, edition=entry.edition).events) != list(entry.events):
                    return False
            except Exception:  # a refusal, or a rule that now raises
                return False
            self._tokens = list(entry.tokens)
        return True


def _described(move: Move) -> Undoable:
    command = move.command
    if isinstance(command, Correction):
        name = command.text if command.kind in NAMING else None
        return Undoable(command.kind, True, None, command.player, (), move.shown, move.killed, name)
    assert isinstance(command, Reply)
    offers = command.offers or ()
    answer = SecretBallots({}) if isinstance(command.answer, SecretBallots) else command.answer
    return Undoable(move.asked, False, move.call, answer, offers, move.shown, move.killed)


def _standing(log: Sequence[Entry]) -> tuple[list[Checkpoint], int]:
    """The checkpoints that stand at the end of this log, and its length when the last of them was made."""
    standing: list[tuple[Checkpoint, int]] = []
    for length, entry in enumerate(log, 1):
        standing[entry.kept :] = [(checkpoint, length) for checkpoint in entry.checkpoints]
    return [checkpoint for checkpoint, _ in standing], standing[-1][1] if standing else 0
