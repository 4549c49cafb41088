"""What keeps a big night together: the closing hour, messages to and from the GMs, and side games."""

from collections.abc import Sequence
from dataclasses import dataclass

from meneur.engine.model.errors import Stale
from meneur.evening import facts
from meneur.evening.actions.gm import GmAction
from meneur.evening.actions.organiser import OrganiserAction
from meneur.evening.actions.player import PlayerAction
from meneur.evening.actors import Gm, Organiser, Player
from meneur.evening.state import State
from meneur.evening.table import closing, devices, memos, side_games


@dataclass(frozen=True)
class SetClosing(OrganiserAction[None]):
    at: float | None  # in seconds since 1970

    def perform(self, state: State, actor: Organiser) -> None:
        closing.set_closing(state, self.at)


@dataclass(frozen=True)
class TellGms(OrganiserAction[None]):
    text: str
    village: int | None = None  # None is all of them

    def perform(self, state: State, actor: Organiser) -> None:
        for village in range(len(state.village_names)) if self.village is None else [self.village]:
            memos.send(state, village, self.text, to_gm=True)


@dataclass(frozen=True)
class AnswerCall(OrganiserAction[None]):
    """He has seen this GM's calls, up to the one of that `number`."""

    village: int
    number: int

    def perform(self, state: State, actor: Organiser) -> None:
        memos.mark_read(state, self.village, self.number, to_gm=False)


@dataclass(frozen=True)
class CallOrganiser(GmAction):
    text: str = ""

    def perform(self, state: State, actor: Gm) -> None:
        memos.send(state, actor.village, self.text, to_gm=False)


@dataclass(frozen=True)
class ReadMemos(GmAction):
    """He has seen the organiser's messages, up to the one of that `number`."""

    number: int

    def perform(self, state: State, actor: Gm) -> None:
        memos.mark_read(state, actor.village, self.number, to_gm=True)


@dataclass(frozen=True)
class WantSideGame(PlayerAction):
    wants: bool

    def perform(self, state: State, actor: Player) -> None:
        side_games.volunteer(state, devices.player_of(state, actor.phone), self.wants)


@dataclass(frozen=True)
class StepAside(OrganiserAction[None]):
    """These players go to a side game, which `Evening.side_game` has been the opening of."""

    token: str
    players: Sequence[int]
    game: str

    def perform(self, state: State, actor: Organiser) -> None:
        side_games.step_aside(state, self.token, self.players, self.game)


@dataclass(frozen=True)
class FetchBack(GmAction):
    """A player who is in play again has left his side game."""

    player: int

    def perform(self, state: State, actor: Gm) -> None:
        if (
            self.player not in side_games.back_in_play(state)
            or devices.homes(state)[self.player] != actor.village
        ):
            raise Stale("error.stale")
        state.record(facts.CameBack(self.player))
