"""What a GM may do for the seats of his village, and an organiser for any."""

from dataclasses import dataclass

from meneur.evening.actions.action import Action, Result
from meneur.evening.actors import Gm, Organiser
from meneur.evening.state import State
from meneur.evening.table import devices

Staff = Gm | Organiser


class StaffAction(Action[Staff, Result]):
    takers = (Gm, Organiser)


def _village(actor: Staff) -> int | None:
    return actor.village if isinstance(actor, Gm) else None


@dataclass(frozen=True)
class DecideOnPhone(StaffAction[None]):
    """Not to approve is to turn a request down, or to revoke a seated phone."""

    phone: str
    approved: bool

    def perform(self, state: State, actor: Staff) -> None:
        (devices.approve if self.approved else devices.dismiss)(state, self.phone, village=_village(actor))


@dataclass(frozen=True)
class IssueLink(StaffAction[str]):
    """Gives the id of the seat's new phone."""

    player: int

    def perform(self, state: State, actor: Staff) -> str:
        return devices.issue(state, self.player, village=_village(actor))


@dataclass(frozen=True)
class SeatBot(StaffAction[None]):
    player: int
    plays: bool

    def perform(self, state: State, actor: Staff) -> None:
        devices.set_bot(state, self.player, self.plays, village=_village(actor))
