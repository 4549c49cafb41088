"""What a GM does to his village. A `token` names the step that he was looking at."""

from collections.abc import Sequence
from dataclasses import dataclass

from meneur.engine.model.commands import NAMING, Correction, CorrectionKind, Reply, Undo
from meneur.engine.model.errors import Illegal
from meneur.engine.model.questions import Answer, Hands
from meneur.evening import timeline
from meneur.evening.actions.action import Action
from meneur.evening.actors import Gm
from meneur.evening.picks import Picked, answer_to
from meneur.evening.state import State
from meneur.evening.table import ballots, bot_seats, devices, notes, physical_cards, timers
from meneur.evening.table.timers import TimerAction as TimerAction
from meneur.setup.rosters import clean_name, name_key


class GmAction(Action[Gm, None]):
    takers = (Gm,)


@dataclass(frozen=True)
class AnswerStep(GmAction):
    token: str
    answer: Answer | Picked = None
    offers: Sequence[str] | None = None
    confirmed: bool = True  # if not, what would end the village is refused

    def perform(self, state: State, actor: Gm) -> None:
        question = ballots.question_at(state, actor.village, self.token)
        answer = answer_to(question, self.answer)
        hands = ballots.counted(state, actor.village, answer) if isinstance(answer, Hands) else None
        timeline.play(state, Reply(actor.village, self.token, answer, self.offers), confirmed=self.confirmed)
        if hands and isinstance(self.answer, Picked):  # they were on the screen, and come back with an undo
            state.record(hands)


@dataclass(frozen=True)
class EnterBallot(GmAction):
    """One player's, among those of the phones."""

    token: str
    player: int
    answer: Answer | Picked

    def perform(self, state: State, actor: Gm) -> None:
        question = ballots.question_at(state, actor.village, self.token)
        ballots.cast(state, actor.village, self.player, answer_to(question, self.answer))


@dataclass(frozen=True)
class CountHands(GmAction):
    """Keeps the count so far, and decides nothing."""

    token: str
    hands: Hands | Picked

    def perform(self, state: State, actor: Gm) -> None:
        hands = answer_to(ballots.question_at(state, actor.village, self.token), self.hands)
        if not isinstance(hands, Hands):
            raise Illegal("error.answer.no_ballots")
        state.record(ballots.counted(state, actor.village, hands))


@dataclass(frozen=True)
class CloseVote(GmAction):
    token: str
    offers: Sequence[str] | None = None
    confirmed: bool = True

    def perform(self, state: State, actor: Gm) -> None:
        ballots.question_at(state, actor.village, self.token)
        ballots.close(state, actor.village, self.offers, confirmed=self.confirmed)


@dataclass(frozen=True)
class LetBotsPlay(GmAction):
    token: str

    def perform(self, state: State, actor: Gm) -> None:
        if ballots.question_at(state, actor.village, self.token).shape == "wait":
            raise Illegal("error.answer.waiting")
        bot_seats.play_step(state, actor.village)


@dataclass(frozen=True)
class UndoStep(GmAction):
    token: str

    def perform(self, state: State, actor: Gm) -> None:
        timeline.play(state, Undo(actor.village, self.token))


@dataclass(frozen=True)
class Correct(GmAction):
    token: str
    kind: CorrectionKind
    player: int | None = None
    target: int | None = None
    option: str | None = None
    text: str | None = None
    confirmed: bool = True

    def perform(self, state: State, actor: Gm) -> None:
        text = self._name(state) if self.kind in NAMING else self.text
        correction = Correction(
            actor.village, self.token, self.kind, self.player, self.target, self.option, text
        )
        timeline.play(state, correction, confirmed=self.confirmed)
        if self.kind == "substitute" and self.player is not None:
            devices.vacate(state, self.player)
            notes.start_afresh(state, self.player)

    def _name(self, state: State) -> str:
        """Another player's name, however it was typed, is spelt as his is, so that the engine refuses it."""
        typed = clean_name(self.text or "")
        own = None if self.kind == "arrive" else self.player
        others = (name for player, name in state.names.items() if player != own)
        return next((name for name in others if name_key(name) == name_key(typed)), typed)


@dataclass(frozen=True)
class SetTimer(GmAction):
    action: TimerAction

    def perform(self, state: State, actor: Gm) -> None:
        timers.control(state, actor.village, self.action)


@dataclass(frozen=True)
class RecordCard(GmAction):
    """The physical card that is being asked for is this player's, or else a spare one."""

    token: str
    holder: int | None

    def perform(self, state: State, actor: Gm) -> None:
        physical_cards.hold(state, actor.village, self.token, self.holder)


@dataclass(frozen=True)
class RecordBuilding(GmAction):
    """Once the cards are recorded: this player drew the building that is being asked for, or else nobody."""

    token: str
    tenant: int | None

    def perform(self, state: State, actor: Gm) -> None:
        physical_cards.house(state, actor.village, self.token, self.tenant)


@dataclass(frozen=True)
class TakeCardBack(GmAction):
    token: str

    def perform(self, state: State, actor: Gm) -> None:
        physical_cards.take_back(state, actor.village, self.token)


@dataclass(frozen=True)
class ConfirmCards(GmAction):
    token: str

    def perform(self, state: State, actor: Gm) -> None:
        physical_cards.confirm(state, actor.village, self.token)
