"""Who acts on an evening, or looks at it."""

from dataclasses import dataclass

from meneur.engine.model.errors import Refusal


class Forbidden(Refusal):
    """The link is missing, wrong, revoked, or another viewer's."""

    def __init__(self) -> None:
        super().__init__("web.error.forbidden")


@dataclass(frozen=True, slots=True)
class Organiser:
    owner: str


@dataclass(frozen=True, slots=True)
class Gm:
    village: int
    generation: int = 0  # of his link, which is revoked by issuing the next one


@dataclass(frozen=True, slots=True)
class Visitor:
    """Whoever has the public link, or its code."""

    generation: int = 0


@dataclass(frozen=True, slots=True)
class Player:
    """A phone, whether or not it has a seat yet."""

    phone: str


@dataclass(frozen=True, slots=True)
class Clock:
    """Nobody: a deadline has come."""


Actor = Organiser | Gm | Visitor | Player | Clock


def holder_of(village: int | None) -> str:
    """The name under which a village's GM link is counted, or with None the public link."""
    return "public" if village is None else f"gm{village}"
