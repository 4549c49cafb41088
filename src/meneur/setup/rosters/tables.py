"""The players of a table: which row is its header, and which column holds the names."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from string import ascii_lowercase

from meneur.engine.model.errors import Invalid, unknown
from meneur.setup.rosters import entries, vocabulary
from meneur.setup.rosters.names import Person, name_key
from meneur.setup.rosters.splitting import Row
from meneur.setup.rosters.vocabulary import (
    FAMILIAR,
    Heading,
    familiarity,
    heading,
    is_prose,
    starts_with_first_name,
)

_TITLE_ROWS = 30  # how far down a header is looked for
_WIDEST = 100
_SAMPLE = 60  # rows, by which a column is judged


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


class Table:
    def __init__(self, rows: Sequence[Row], wanted: str | None = None) -> None:
        filled = _upright([row for row in rows if any(row)])
        filled = [row[:_WIDEST] for row in filled]
        at = _header_row(filled, wanted)
        self.header: Row = [] if at is None else filled[at]
        self.rows = [row for row in filled[0 if at is None else at + 1 :] if not self._is_aside(row)]
        self.columns = _columns(self.header, self.rows)

    def _is_aside(self, row: Row) -> bool:
        cells = [cell for cell in row if cell]
        if not cells or row == self.header or entries.is_comment(cells[0]) or vocabulary.is_total(cells[0]):
            return True
        return len(cells) == 1 and (is_prose(cells[0]) or cells[0].endswith(":") or cells[0].count(" ") > 4)

    @property
    def is_labelled(self) -> bool:
        return any(column.kind and column.names for column in self.columns)

    def people(self, wanted: str | None = None) -> list[Person]:
        chosen = self._best() if wanted is None else self._named(wanted)
        if chosen is None:
            return []
        surnames = self._surnames(chosen)
        people = []
        # With no header to say where the table starts, a lone cell above full rows is its title.
        edges = range(0 if self.header else next((at for at, row in enumerate(self.rows) if len(row) > 1), 0))
        for at, row in enumerate(self.rows):
            person = entries.person_in(_cell(row, chosen.at))
            surname = entries.person_in(_cell(row, surnames.at)).name if surnames else ""
            if len(row) == 1 and at in edges and not starts_with_first_name(row[0]):
                continue
            if _is_player(person.name):
                people.append(Person(person.name, surname or person.surname))
            elif not person.name and entries.has_letters(surname) and not is_prose(surname):
                people.append(Person(surname))
        return entries.first_names_first(people, surname_leads=chosen.kind is Heading.SURNAME_THEN_FIRST_NAME)

    def candidates(self) -> list[Column]:
        """The columns that could be the names, going by their headings or else by what they hold."""
        labelled = [column for column in self.columns if column.kind and column.names]
        found = labelled or [column for column in self.columns if column.holds_names]
        fullest = max((len(column.names) for column in found), default=0)
        found = [column for column in found if len(column.names) * 2 > fullest]
        if labelled:
            best = max(column.kind for column in found)
            # "Nom" beside "Joueur" or "Pseudo" may be either the name or the surname.
            least = Heading.NICKNAME if best is Heading.NAME else best
            return [column for column in found if column.kind >= least]
        return [column for column in found if not vocabulary.is_label(column.label)] or found

    def _best(self) -> Column | None:
        found = self.candidates()
        most = max((column.first_names for column in found), default=0)
        if most >= FAMILIAR:
            found = [column for column in found if column.first_names * 2 > most]
        found = [column for column in found if not column.in_capitals] or found
        found = [column for column in found if column.kind is not Heading.NICKNAME] or found
        if len(found) > 1:
            raise Invalid(
                "roster.error.which_column",
                columns=[column.label for column in found],
                examples=[f"{column.label} ({column.names[0]}…)" for column in found],
            )
        return found[0] if found else None

    def _named(self, wanted: str) -> Column:
        by_number = {str(column.at + 1): column for column in self.columns}
        by_letter = dict(zip(ascii_lowercase, self.columns, strict=False))
        by_label = {_spelling(column.label): column for column in self.columns}
        if column := (by_number | by_letter | by_label).get(_spelling(wanted)):
            return column
        labels = [column.label for column in self.columns if column.filled]
        raise Invalid(
            "roster.error.no_such_column", columns=labels, **unknown("column", wanted, labels).values
        )

    def _surnames(self, chosen: Column) -> Column | None:
        others = [column for column in self.columns if column is not chosen and column.names]
        if not self.is_labelled:
            return next((c for c in others if c.holds_names and abs(c.at - chosen.at) == 1), None)
        kinds = (Heading.SURNAME, Heading.NAME, Heading.FIRST_NAME)
        return next((column for kind in kinds for column in others if column.kind is kind), None)


def _is_player(name: str) -> bool:
    if not name or vocabulary.is_total(name) or heading(name) is not Heading.OTHER:
        return False
    return entries.is_name(name)


def _cell(row: Row, at: int) -> str:
    return row[at] if at < len(row) else ""


def _spelling(label: str) -> str:
    return " ".join(vocabulary.words(label)) or label


def _could_be_name(text: str) -> bool:
    return (
        entries.has_letters(text)
        and sum(map(str.isdigit, text)) <= 3
        and text.count(" ") < 6
        and not vocabulary.is_answer(text)
        and not is_prose(text)
    )


def _columns(header: Row, rows: Sequence[Row]) -> list[Column]:
    sample, keys = rows[:_SAMPLE], [name_key(label) for label in header]
    columns = []
    for at in range(max(map(len, [header, *sample]))):
        label = _cell(header, at)
        cells = [cell for row in sample if (cell := _cell(row, at))]
        names = [name for cell in cells if _could_be_name(name := entries.person_in(cell).name)]
        is_telling = label and keys.count(keys[at]) == 1
        columns.append(Column(at, label if is_telling else str(at + 1), heading(label), names, len(cells)))
    return columns


def _upright(rows: list[Row]) -> list[Row]:
    """A table whose headings run down its first column, turned so that they run along the top."""
    if len(rows) <= 8 and any(heading(row[0]) > Heading.PERSON and _runs_on(row[1:]) for row in rows):
        return [list(row) for row in zip_longest(*rows, fillvalue="") if any(row)]
    return rows


def _runs_on(cells: Row) -> bool:
    return len(cells) >= 4 and familiarity(cells[:_SAMPLE]) >= FAMILIAR


def _header_row(rows: Sequence[Row], wanted: str | None) -> int | None:
    top = rows[:_TITLE_ROWS]
    ranks = [_rank_as_header(row, rows[at + 1 : at + 9]) for at, row in enumerate(top)]
    if ranks and max(ranks)[1]:
        return ranks.index(max(ranks))
    for at, row in enumerate(top):
        if wanted and not wanted.isdigit() and len(wanted) > 1 and _spelling(wanted) in map(_spelling, row):
            return at
    # Headings that we do not know still stand out from the rows under them.
    for at, row in enumerate(top):
        if sum(map(bool, row)) > 1 and not _is_title(row, rows[at + 1 : at + 9]):
            return at if _heads(row, rows[at + 1 : at + 9]) else None
    return None


def _rank_as_header(row: Row, below: Sequence[Row]) -> tuple[bool, Heading]:
    """Whether the row is as wide as a header would be, and its best heading that has names under it."""
    cells = [cell for cell in row if cell]
    kind = max(
        (
            kind
            for at, cell in enumerate(row)
            if (kind := heading(cell))
            and any(_could_be_name(entries.person_in(_cell(under, at)).name) for under in below)
        ),
        default=Heading.OTHER,
    )
    is_data = any(starts_with_first_name(cell) and not vocabulary.is_label(cell) for cell in cells)
    if not kind or (is_data and kind <= Heading.PERSON) or (len(cells) == 1 and kind < Heading.FIRST_NAME):
        return False, Heading.OTHER
    return len(cells) > 1, kind


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    return is_prose(next(filter(None, row))) and all(len(under) > len(row) for under in below[-3:])


def _heads(row: Row, below: Sequence[Row]) -> bool:
    if not below or any(map(starts_with_first_name, row)):
        return False
    for at, cell in enumerate(row):
        under = [text for other in below if (text := _cell(other, at))]
        if vocabulary.is_label(cell) and not vocabulary.is_answer(cell) and "@" not in cell:
            if not any(map(vocabulary.is_label, under)):
                return True
        elif cell and under and not _is_figure(cell) and all(map(_is_figure, under)):
            return True
    return False


def _is_figure(cell: str) -> bool:
    return "@" in cell or any(map(str.isdigit, cell))
