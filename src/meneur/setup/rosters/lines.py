"""What the reader makes of a list: each of its lines is a player, or is left out for a reason."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from meneur.engine.model.errors import Invalid

Why = Literal[
    "header",
    "note",  # a title, a total, a date or a sentence
    "no_name",
    "placeholder",
    "struck",
    "message",
    "signature",
    "again",  # a chat's sender who has written before, or a list that a later one repeats
    "declined",
    "apart",  # under a heading of those who do not play
    "other_column",
    "other_sheet",
    "far",  # a cell that is nowhere near the table
]


@dataclass(slots=True)
class Line:
    """A line, a row, or one of several names that share a line."""

    text: str  # as it was written
    name: str = ""  # as it is seated, or would be
    why: Why | None = None  # None for a player
    under: str = ""  # the heading or the column that leaves it out
    detail: str = ""  # a surname or a remark, which tells namesakes apart

    def reason(self, words: Callable[..., str]) -> str:
        return words(f"roster.why.{self.why}", title=self.under) if self.why else ""


class Row(NamedTuple):
    cells: list[str]  # none for a gap
    why: Why | None = None  # if its place in the list leaves it out
    under: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " · ".join(self.filled)

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


def players(lines: Iterable[Line]) -> list[Line]:
    return [line for line in lines if not line.why]


def leave_out(lines: Iterable[Line], why: Why | None, under: str = "") -> None:
    for line in players(lines):
        line.why, line.under = why, under


class Listing(NamedTuple):
    names: list[str]  # in order. Namesakes get their surnames; `tell_apart` numbers any that remain
    left_out: dict[str, list[str]]  # names that a heading or a column leaves out, by that heading or column

    @classmethod
    def of(cls, lines: list[Line]) -> Self:
        left_out: dict[str, list[str]] = {}
        for line in lines:
            if line.under:
                left_out.setdefault(line.under, []).append(line.name)
        if not players(lines):
            raise Invalid("roster.error.empty")
        return cls([line.name for line in players(lines)], left_out)

    def remarks(self, words: Callable[..., str]) -> list[str]:
        """`left_out`, in the sentences of a `Wording`."""
        return [
            words(f"roster.left_out.{'column' if title.isdigit() else 'heading'}", title=title, names=names)
            for title, names in self.left_out.items()
        ]
