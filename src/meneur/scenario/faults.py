"""What can be wrong with a scenario, and where."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

from meneur.engine.model.errors import Invalid, Refusal
from meneur.text import Wording

LONGEST_QUOTE = 200


@dataclass(frozen=True, slots=True)
class Place:
    line: int | None = None
    phase: str | None = None  # as in a report: "night 1"
    village: str | None = None
    step: str | None = None  # as written: "seer: Ana"

    def within(self, outer: Self) -> "Place":
        return Place(
            self.line or outer.line,
            self.phase or outer.phase,
            self.village or outer.village,
            self.step or outer.step,
        )


class Fault(Refusal):
    """The game does not go as the scenario says."""

    def __init__(self, key: str, place: Place, /, **values: object) -> None:
        super().__init__(key, **values)
        self.place = place

    def explain(self, words: Wording, file: str) -> str:
        """One line, with the place and then the cause."""
        place = self.place
        where = [file]
        if place.line:
            where.append(words("scenario.place.line", number=place.line))
        if place.phase:
            hour, number = place.phase.split()
            where.append(words(f"scenario.place.{hour}", number=number))
        if place.village:
            where.append(shorten(place.village))
        if place.step:
            where.append(words("scenario.place.step", step=shorten(place.step)))
        return words("scenario.fault", place=", ".join(where), cause=words.refusal(self))


class Malformed(Fault, Invalid):
    """The file is not a valid scenario."""


@contextmanager
def located(place: Place) -> Iterator[None]:
    """A refusal in this block is a fault of the file, at this place unless it knows a closer one."""
    try:
        yield
    except Fault as fault:
        fault.place = fault.place.within(place)
        raise
    except Refusal as refusal:
        raise Malformed(refusal.key, place, **refusal.values) from refusal


def shorten(text: str) -> str:
    """Short enough to quote in a message, and on one line."""
    quote = " ".join(text[:LONGEST_QUOTE].splitlines())
    return quote if len(text) <= LONGEST_QUOTE else f"{quote}…"
