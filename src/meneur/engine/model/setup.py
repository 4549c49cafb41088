"""A table as it stands before the first night."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from meneur.engine.model.settings import Value


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    card: str
    building: str | None = None


@dataclass(frozen=True, slots=True)
class VillageSetup:
    name: str
    seats: Sequence[Seat]  # clockwise
    empty_buildings: Sequence[str] = ()
    spare: Sequence[str] = ()  # the cards that a thief may take
    stage: Sequence[str] = ()  # the cards that an actor may borrow
    group: Sequence[str] = ()  # the names of one of a sectarian's two halves


@dataclass(frozen=True, slots=True)
class ClubCard:
    """A card of a club's own making, whose effect the GM applies with corrections."""

    id: str  # starts with "club_"
    name: str
    side: str = "village"  # or "wolves"
    text: str = ""
    called_after: str | None = None  # a call of the night, or "nightfall"; None if it never wakes


@dataclass(frozen=True, slots=True)
class Setup:
    """Players get the ids 0, 1, 2… in the order of the villages and of their seats."""

    villages: Sequence[VillageSetup]  # of three, the second is the centre
    rules: str = "classic"
    settings: Mapping[str, Value] = field(default_factory=dict)  # departures from the preset
    seed: int = 0  # for lots
    club_cards: Sequence[ClubCard] = ()
