"""Joining a game, and what a player does from his phone."""

from collections.abc import Sequence
from dataclasses import dataclass

from meneur.engine.model.errors import Stale
from meneur.engine.model.questions import Answer
from meneur.evening.actions.action import Action
from meneur.evening.actors import Player, Visitor
from meneur.evening.auto_gm import pacing
from meneur.evening.draft import dealing
from meneur.evening.picks import Picked
from meneur.evening.state import State
from meneur.evening.table import bot_seats, chat, devices, guesses, lobby, tasks


@dataclass(frozen=True)
class JoinLobby(Action[Visitor, str]):
    """Before the deal. Gives the new phone's id."""

    takers = (Visitor,)
    name: str
    is_namesake: bool = True  # if the name is taken, he is somebody else, and gets a number

    def perform(self, state: State, actor: Visitor) -> str:
        dealing.check_undealt(state)
        if not self.is_namesake:
            lobby.check_free(state, self.name)
        return devices.enter_lobby(state, self.name)


@dataclass(frozen=True)
class AskForName(Action[Visitor | Player, str]):
    """Before the deal, for a name that his earlier phone holds. Gives the phone's id."""

    takers = (Visitor, Player)
    name: str

    def perform(self, state: State, actor: Visitor | Player) -> str:
        return lobby.ask_for_name(state, self.name, actor.phone if isinstance(actor, Player) else None)


@dataclass(frozen=True)
class AskForSeat(Action[Visitor | Player, str]):
    """After the deal. Gives the phone's id, which is new for a visitor."""

    takers = (Visitor, Player)
    player: int

    def perform(self, state: State, actor: Visitor | Player) -> str:
        return devices.claim(state, self.player, actor.phone if isinstance(actor, Player) else None)


class PlayerAction(Action[Player, None]):
    takers = (Player,)


@dataclass(frozen=True)
class TakeOtherName(PlayerAction):
    """Before the deal: another free name."""

    name: str
    is_listed: bool = True  # picked from the list, and not typed

    def perform(self, state: State, actor: Player) -> None:
        lobby.change_name(state, actor.phone, self.name, is_listed=self.is_listed)


@dataclass(frozen=True)
class AnswerTask(PlayerAction):
    token: str
    answer: Answer | Picked = None
    by_lot: bool = False  # in place of an answer, where he may not pass

    def perform(self, state: State, actor: Player) -> None:
        tasks.answer(
            state, devices.player_of(state, actor.phone), self.token, self.answer, by_lot=self.by_lot
        )


@dataclass(frozen=True)
class Say(PlayerAction):
    channel: str
    text: str

    def perform(self, state: State, actor: Player) -> None:
        chat.send(state, devices.player_of(state, actor.phone), self.channel, self.text)


@dataclass(frozen=True)
class TellBots(PlayerAction):
    """One of the statements that his phone offers."""

    kind: str
    target: int | None = None
    card: str | None = None

    def perform(self, state: State, actor: Player) -> None:
        player = devices.player_of(state, actor.phone)
        for claim in bot_seats.sayable(state, state.game.player_view(player).village, player):
            if (claim.kind, claim.target, claim.card) == (self.kind, self.target, self.card):
                return bot_seats.tell(state, claim)
        raise Stale("error.stale")


@dataclass(frozen=True)
class GuessWolves(PlayerAction):
    suspects: Sequence[int]

    def perform(self, state: State, actor: Player) -> None:
        guesses.guess(state, devices.player_of(state, actor.phone), self.suspects)


@dataclass(frozen=True)
class WantPause(PlayerAction):
    wanted: bool

    def perform(self, state: State, actor: Player) -> None:
        pacing.want_pause(state, devices.player_of(state, actor.phone), self.wanted)
