"""A phone's prompt, and what it is made from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from meneur.engine.model.state import PLAYING
from meneur.engine.views import SeatView, VillageView
from meneur.evening.options import Options, Visibility


@dataclass(slots=True)
class Situation:
    """Beside his task, a player's prompt depends on this alone, and it is all public."""

    player: int
    village: VillageView
    options: Options
    paused: bool
    over: bool
    visibility: Visibility = "open"  # of the open vote's ballots
    round: int = 1  # of the call, with no GM
    reading: bool = False
    road: str = ""  # where the exile who is being chosen is bound

    @property
    def seat(self) -> SeatView | None:
        """None for the dead of a village that is no more."""
        return next((seat for seat in self.village.seats if seat.id == self.player), None)

    @property
    def is_secret(self) -> bool:
        return self.village.outcome == PLAYING and self.village.step is None


@dataclass(slots=True)
class Button:
    label: str
    field: str = "send"
    value: str = "1"
    warning: str | None = None


@dataclass(slots=True)
class Prompt:
    headline: str
    hints: Sequence[str] = ()
    look: str = "open"  # or "discreet", which is the same for every card, or "face-down"
    token: str = ""
    buttons: Sequence[Button] = ()  # the last is the main one
    players: Sequence[int] = ()  # the seats that may be tapped
    dimmed: Sequence[int] = ()  # those that are seen not to be: never for a secret reason
    most: int = 1
    options: dict[str, str] = field(default_factory=dict)
    chosen: Sequence[int] = ()
    option: str | None = None
