"""What a player does in his own notebook."""

from dataclasses import dataclass

from meneur.evening.actions.player import PlayerAction
from meneur.evening.actors import Player
from meneur.evening.facts import Mark as Mark
from meneur.evening.state import State
from meneur.evening.table import notes


@dataclass(frozen=True)
class WriteNote(PlayerAction):
    text: str

    def perform(self, state: State, actor: Player) -> None:
        notes.write(state, actor.phone, self.text)


@dataclass(frozen=True)
class EraseNote(PlayerAction):
    note: int

    def perform(self, state: State, actor: Player) -> None:
        notes.erase(state, actor.phone, self.note)


@dataclass(frozen=True)
class MarkPlayer(PlayerAction):
    player: int
    mark: Mark | None

    def perform(self, state: State, actor: Player) -> None:
        notes.mark(state, actor.phone, self.player, self.mark)
