"""A table's columns, each with its heading and a sample of what it holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from meneur.setup.rosters import entries, vocabulary
from meneur.setup.rosters.names import name_key
from meneur.setup.rosters.splitting import Row
from meneur.setup.rosters.vocabulary import Heading, familiarity, heading, is_prose

SAMPLE = 60  # rows, by which a column is judged


@dataclass(frozen=True, slots=True)
class Column:
    at: int
    label: str  # its heading, or else its number
    kind: Heading
    names: list[str]  # the first of its cells that could be names
    filled: int  # out of so many that are not empty

    @property
    def holds_names(self) -> bool:
        """Mostly names, and not the same few over and over."""
        return len(self.names) * 2 > self.filled and len(set(self.names)) * 2 > len(self.names)

    @property
    def first_names(self) -> float:
        return familiarity(self.names)

    @property
    def in_capitals(self) -> bool:
        return all(name.isupper() for name in self.names)


def columns_of(header: Row, rows: Sequence[Row]) -> list[Column]:
    sample, keys = rows[:SAMPLE], [name_key(label) for label in header]
    columns = []
    for at in range(max(map(len, [header, *sample]))):
        label = cell_at(header, at)
        cells = [cell for row in sample if (cell := cell_at(row, at))]
        names = [name for cell in cells if could_be_name(name := entries.person_in(cell).name)]
        is_telling = label and keys.count(keys[at]) == 1
        columns.append(Column(at, label if is_telling else str(at + 1), heading(label), names, len(cells)))
    return columns


def cell_at(row: Row, at: int) -> str:
    return row[at] if at < len(row) else ""


def spelling(label: str) -> str:
    return " ".join(vocabulary.words(label)) or label


def could_be_name(text: str) -> bool:
    return (
        entries.has_letters(text)
        and sum(map(str.isdigit, text)) <= 3
        and text.count(" ") < 6
        and not vocabulary.is_answer(text)
        and not is_prose(text)
    )
