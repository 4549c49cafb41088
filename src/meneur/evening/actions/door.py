"""At the door: who is here, where they sit, and the ways back from an edit or from the deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from meneur.evening import facts
from meneur.evening.actions.gm import GmAction
from meneur.evening.actions.organiser import OrganiserAction
from meneur.evening.actions.setup import Edit
from meneur.evening.actors import Gm, Organiser
from meneur.evening.draft import dealing, reopening, seating, undoing
from meneur.evening.draft.draft import Draft
from meneur.evening.draft.losses import WouldDiscard
from meneur.evening.state import State
from meneur.setup.rosters import clean_name


@dataclass(frozen=True)
class Tick(Edit):
    """These players are here, or are not. With no names, everyone."""

    names: Sequence[str] | None
    here: bool

    def of(self, draft: Draft) -> Draft:
        return seating.ticked(draft, self.names, here=self.here)


@dataclass(frozen=True)
class UndoEdit(OrganiserAction[None]):
    token: str  # of the last edit, as it was shown

    def perform(self, state: State, actor: Organiser) -> None:
        undoing.undo(state, self.token)


@dataclass(frozen=True)
class NameGame(OrganiserAction[None]):
    """At any stage. An empty name takes it away."""

    title: str

    def perform(self, state: State, actor: Organiser) -> None:
        state.record(facts.Drafted(replace(state.draft, title=clean_name(self.title))))


@dataclass(frozen=True)
class Reopen(OrganiserAction[None]):
    """Back to the set-up, to be dealt again."""

    token: str  # the overview's `reopen_token`

    def perform(self, state: State, actor: Organiser) -> None:
        reopening.reopen(state, self.token)


@dataclass(frozen=True)
class SitDown(GmAction):
    """Before the deal: he has sat in this GM's village, next to `after` or to the last who was tapped."""

    name: str
    after: str | None = None
    confirmed: bool = True  # if not, somebody whom another GM has tapped is refused

    def perform(self, state: State, actor: Gm) -> None:
        dealing.check_undealt(state)
        home = seating.village_of(state.draft, self.name)
        if not self.confirmed and home != actor.village and self.name in state.draft.sat:
            raise WouldDiscard("door.ask.taken", name=self.name, there=state.village_names[home])
        dealing.redraft(state, seating.sat_down(state.draft, actor.village, self.name, self.after))


@dataclass(frozen=True)
class StandUp(GmAction):
    """Takes back this GM's tap."""

    name: str

    def perform(self, state: State, actor: Gm) -> None:
        dealing.check_undealt(state)
        dealing.redraft(state, seating.stood_up(state.draft, actor.village, self.name))
