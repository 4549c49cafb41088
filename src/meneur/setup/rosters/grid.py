"""The players of a table: which column holds the names, and who is in it."""

from collections.abc import Mapping, Sequence
from itertools import product
from string import ascii_lowercase

from meneur.engine.model.errors import Invalid, unknown
from meneur.setup.rosters import entries, vocabulary
from meneur.setup.rosters.columns import Column, cell_at, columns_of, spelling
from meneur.setup.rosters.headers import header_row, upright
from meneur.setup.rosters.lists import read_list
from meneur.setup.rosters.names import Person, left_under
from meneur.setup.rosters.splitting import Row
from meneur.setup.rosters.vocabulary import (
    FAMILIAR,
    Heading,
    heading,
    is_prose,
    starts_with_first_name,
)

_WIDEST = 100


class Grid:
    def __init__(self, rows: Sequence[Row], wanted: str | None = None) -> None:
        filled = upright([row for row in rows if any(row)])
        filled = [row[:_WIDEST] for row in filled]
        at = header_row(filled, wanted)
        self.header: Row = [] if at is None else filled[at]
        self.rows = [row for row in filled[0 if at is None else at + 1 :] if not self._is_aside(row)]
        self.columns = columns_of(self.header, self.rows)

    def _is_aside(self, row: Row) -> bool:
        cells = [cell for cell in row if cell]
        if not cells or row == self.header or entries.is_comment(cells[0]) or vocabulary.is_total(cells[0]):
            return True
        return len(cells) == 1 and (is_prose(cells[0]) or cells[0].endswith(":") or cells[0].count(" ") > 4)

    @property
    def is_labelled(self) -> bool:
        return any(column.kind and column.names for column in self.columns)

    def people(self, wanted: str | None, apart: Mapping[str, list[Row]]) -> list[Person]:
        """The players, then those left out: in the rows set `apart`, and in another column of names."""
        chosen = self._best() if wanted is None else self._named(wanted)
        if not chosen:
            return []
        # With no header to say where the table starts, a lone cell above full rows is its title.
        top = 0 if self.header else next((at for at, row in enumerate(self.rows) if len(row) > 1), 0)
        rows = [row for at, row in enumerate(self.rows) if at >= top or starts_with_first_name(row[0])]
        people = self._read(rows, chosen)
        for title, under in apart.items():
            under = [row for row in under if not self._is_aside(row)]
            people += left_under(title, self._read(under, chosen) or read_list(under))
        for column in self.columns if wanted is None else ():
            if column not in chosen and self._may_hold_players(column, chosen[0]):
                people += left_under(column.label, _people_in(rows, [column], None))
        return people

    def _may_hold_players(self, column: Column, chosen: Column) -> bool:
        """Whether the organiser should be told that it was not read."""
        if not column.holds_names or (column.in_capitals and not chosen.in_capitals):
            return False
        if column.kind in (chosen.kind, Heading.PERSON):
            return True
        return column.kind is Heading.OTHER and column.first_names >= FAMILIAR

    def _read(self, rows: Sequence[Row], chosen: list[Column]) -> list[Person]:
        return _people_in(rows, chosen, self._surnames(chosen[0]) if len(chosen) == 1 else None)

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

    def _best(self) -> list[Column]:
        found = self.candidates()
        most = max((column.first_names for column in found), default=0)
        if most >= FAMILIAR:
            found = [column for column in found if column.first_names * 2 > most]
        found = [column for column in found if not column.in_capitals] or found
        found = [column for column in found if column.kind is not Heading.NICKNAME] or found
        if len(found) == 1 and found[0].kind in (Heading.PERSON, Heading.FIRST_NAME):
            # "Joueur" and "Joueuse" are equals, however few or unusual the names under one of them.
            found = [c for c in self.columns if c is found[0] or (c.kind is found[0].kind and c.holds_names)]
        if len(found) > 1:
            together = "+".join(column.label for column in found)
            raise Invalid(
                "roster.error.which_column",
                columns=[*(column.label for column in found), together],
                examples=[*(f"{column.label} ({column.names[0]}…)" for column in found), together],
            )
        return found

    def _named(self, wanted: str) -> list[Column]:
        by_number = {str(column.at + 1): column for column in self.columns}
        by_letter = dict(zip(ascii_lowercase, self.columns, strict=False))
        by_label = {spelling(column.label): column for column in self.columns}
        known = by_number | by_letter | by_label
        for parts in ([wanted], wanted.split("+")):
            if all(spelling(part) in known for part in parts):
                return list({known[spelling(part)].at: known[spelling(part)] for part in parts}.values())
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


def _people_in(rows: Sequence[Row], columns: Sequence[Column], surnames: Column | None) -> list[Person]:
    people = []
    for row, column in product(rows, columns):
        person = entries.person_in(cell_at(row, column.at))
        surname = entries.person_in(cell_at(row, surnames.at)).name if surnames else ""
        if _is_player(person.name):
            people.append(Person(person.name, surname or person.surname))
        elif not person.name and entries.has_letters(surname) and not is_prose(surname):
            people.append(Person(surname))
    return entries.first_names_first(people, surname_leads=columns[0].kind is Heading.SURNAME_THEN_FIRST_NAME)


def _is_player(name: str) -> bool:
    if not name or vocabulary.is_total(name) or heading(name) is not Heading.OTHER:
        return False
    return entries.is_name(name)
