"""What an organiser does to a game as a whole. His edits of the draft are in `setup`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from meneur.engine.model.commands import Amend, Rewind, Stop
from meneur.engine.model.errors import Illegal
from meneur.engine.model.settings import Value
from meneur.engine.model.setup import Setup, VillageSetup
from meneur.evening import facts, timeline
from meneur.evening.actions.action import Action, Result
from meneur.evening.actors import Organiser, holder_of
from meneur.evening.auto_gm import pacing
from meneur.evening.draft import dealing, rehearsal
from meneur.evening.draft.rehearsal import TURNOUTS as TURNOUTS
from meneur.evening.draft.wishes import Wishes
from meneur.evening.state import State
from meneur.evening.table import devices


class OrganiserAction(Action[Organiser, Result]):
    takers = (Organiser,)


@dataclass(frozen=True)
class Deal(OrganiserAction[None]):
    seed: int | None = None
    undecided_only: bool = False  # refuses a table on which a side has already won

    def perform(self, state: State, actor: Organiser) -> None:
        dealing.check_undealt(state)
        if self.undecided_only and (obstacle := state.draft.obstacle()):
            raise obstacle
        dealing.deal_cards(state, self.seed)


@dataclass(frozen=True)
class LayOut(OrganiserAction[None]):
    """In place of a deal: he says who holds which card."""

    table: Sequence[VillageSetup]
    wishes: Wishes
    seed: int | None = None

    def perform(self, state: State, actor: Organiser) -> None:
        wishes, villages = self.wishes, len(self.table)
        draft = wishes.unplanned(villages, [seat.name for village in self.table for seat in village.seats])
        dealing.redraft(state, replace(draft, bots=tuple(wishes.bots)))
        seed = state.chance("seed").getrandbits(53) if self.seed is None else self.seed
        dealing.seat(
            state, Setup(self.table, wishes.preset(villages), wishes.settings, seed, draft.club_cards)
        )


@dataclass(frozen=True)
class Rehearse(OrganiserAction[None]):
    players: int

    def perform(self, state: State, actor: Organiser) -> None:
        rehearsal.rehearse(state, self.players)


@dataclass(frozen=True)
class ChangeOptions(OrganiserAction[None]):
    changes: Mapping[str, Any]  # fields of `Options`

    def perform(self, state: State, actor: Organiser) -> None:
        dealing.change_options(state, replace(state.options, **self.changes))


@dataclass(frozen=True)
class ChangeRules(OrganiserAction[None]):
    """In play. To give a setting the value that is in force takes back a change that is waiting."""

    settings: Mapping[str, Value]

    def perform(self, state: State, actor: Organiser) -> None:
        timeline.play(state, Amend(dict(self.settings)))


@dataclass(frozen=True)
class FillWithBots(OrganiserAction[None]):
    def perform(self, state: State, actor: Organiser) -> None:
        devices.fill_with_bots(state)


@dataclass(frozen=True)
class Hurry(OrganiserAction[None]):
    village: int

    def perform(self, state: State, actor: Organiser) -> None:
        pacing.hurry(state, self.village)


@dataclass(frozen=True)
class Reissue(OrganiserAction[None]):
    """A village's GM link stops working, or with None the public link and its code."""

    village: int | None

    def perform(self, state: State, actor: Organiser) -> None:
        if self.village not in (None, *range(len(state.village_names))):
            raise Illegal("error.no_such_village")
        holder = holder_of(self.village)
        state.record(facts.Reissued(holder, state.devices.generations.get(holder, 0) + 1))


@dataclass(frozen=True)
class StopGame(OrganiserAction[None]):
    @property
    def ends_the_evening(self) -> bool:
        return True

    def perform(self, state: State, actor: Organiser) -> None:
        timeline.play(state, Stop())


@dataclass(frozen=True)
class RewindGame(OrganiserAction[None]):
    """Takes back the last convoy or stop. With no GM, a host could use it to learn what happens next."""

    token: str

    def perform(self, state: State, actor: Organiser) -> None:
        if not state.options.gm:
            raise Illegal("evening.error.no_gm")
        timeline.play(state, Rewind(self.token))


@dataclass(frozen=True)
class MoveOn(OrganiserAction[str]):
    """The same people go on to another game. Gives its id, or that of one that got in first."""

    game: str
    instead_of: str | None  # an earlier one, which has been erased

    @property
    def ends_the_evening(self) -> bool:
        return True

    def perform(self, state: State, actor: Organiser) -> str:
        if state.followed_by is not None and state.followed_by != self.instead_of:
            return state.followed_by
        state.record(facts.Followed(self.game))
        return self.game
