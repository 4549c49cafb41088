"""The players of a table: which column holds the names, and who is in it."""

from collections.abc import Sequence
from itertools import zip_longest
from string import ascii_lowercase

from meneur.engine.model.errors import Invalid, unknown
from meneur.engine.table import FEWEST_SEATS
from meneur.setup.rosters import entries, limits, vocabulary
from meneur.setup.rosters.columns import Column, columns_of, header_of
from meneur.setup.rosters.entries import read_entry
from meneur.setup.rosters.lines import Line, Row, Why, leave_out, players
from meneur.setup.rosters.lists import read_row
from meneur.setup.rosters.vocabulary import FAMILIAR, Heading, heading, is_prose, spelling


class Grid:
    def __init__(self, rows: Sequence[Row], wanted: str | None) -> None:
        rows = _upright([row for row in rows if row.filled])
        self.header = header_of([row for row in rows if not row.why], wanted)
        top = rows.index(self.header) if self.header else 0
        self.rows = [
            row._replace(why="note") if at < top else self._placed(row) for at, row in enumerate(rows)
        ]
        self.body = [row for row in self.rows if not row.why]
        self.columns = columns_of(self.header or Row([]), self.body, limits.WIDEST)
        self.is_labelled = any(column.kind and column.names for column in self.columns)

    def _placed(self, row: Row) -> Row:
        if self.header and row.cells == self.header.cells:
            return Row(row.cells, "header")
        first, *others = row.filled
        is_sentence = not others and (is_prose(first) or first.endswith(":") or first.count(" ") > 4)
        return Row(row.cells, "note") if is_sentence or entries.is_comment_or_total(first) else row

    def is_list(self, *, as_sentence: bool) -> bool:
        """Whether its rows are rather names that run on, or single names with a remark here and there."""
        wide = [len(row.filled) for row in self.body if len(row.filled) > 1]
        mostly_single = len(wide) <= 1 or len(wide) * 2 <= len(self.body)
        if self.is_labelled or self.header or mostly_single:
            return not self.is_labelled and mostly_single and (as_sentence or not (self.header and self.body))
        if len(wide) < FEWEST_SEATS <= max(wide) and (as_sentence or len(self._candidates()) >= FEWEST_SEATS):
            return True
        familiar = sum(column.first_names >= FAMILIAR for column in self.columns)
        runs_on = (
            as_sentence and familiar == 2
            if len(self.columns) == 2
            else familiar > 1 or as_sentence > familiar
        )
        return runs_on and all(column.holds_names for column in self.columns)

    def lines(self, wanted: str | None) -> list[Line]:
        chosen = self._best() if wanted is None else self._named(wanted)
        if not chosen:
            return [Line(row.text, why="no_name") for row in self.rows]
        surnames = self._surnames(chosen[0]) if len(chosen) == 1 else None
        others = [
            c for c in self.columns if wanted is None and c not in chosen and _may_hold_players(c, chosen[0])
        ]
        questions = [column for column in self.columns if vocabulary.asks_who_comes(column.label)]
        lines: list[Line] = []
        written: list[tuple[Line, str]] = []
        is_inside = bool(self.header) or all(len(row.cells) == 1 for row in self.body)
        for row in self.rows:
            if row.why == "apart" and len(row.cells) == 1:
                lines += read_row(row)
                continue
            cells = [(_person(row, column, surnames), row.cell(column.at)) for column in chosen]
            found = [line for line, _ in cells if line.name] or [cells[0][0]]
            # With no header to say where the table starts, a lone cell above full rows is its title.
            is_inside |= len(row.cells) > 1 or vocabulary.starts_with_first_name(row.cells[0])
            why: Why | None = row.why or (None if is_inside else "note")
            if why in ("header", "note"):
                lines.append(Line(row.text, found[0].name or read_entry(row.filled[0]).name, why))
                continue
            leave_out(found, why, row.under)
            if questions and all(vocabulary.says_no(row.cell(column.at)) for column in questions):
                leave_out(found, "declined", questions[0].label)
            for column in others:
                found += (beside := players([_person(row, column, None)]))
                leave_out(beside, "other_column", column.label)
            lines += found
            written += cells
        entries.leave_out_crossed(written)
        entries.put_first_names_first(lines, surname_leads=chosen[0].kind is Heading.SURNAME_THEN_FIRST_NAME)
        return lines

    def _candidates(self) -> list[Column]:
        """The columns that could be the names, going by their headings or else by what they hold."""
        found = [c for c in self.columns if (c.kind and c.names if self.is_labelled else c.holds_names)]
        found = [c for c in found if len(c.names) * 2 > max(len(other.names) for other in found)]
        if not self.is_labelled:
            return [column for column in found if not vocabulary.is_label(column.label)] or found
        best = max(column.kind for column in found)
        # "Nom" beside "Joueur" or "Pseudo" may be either the name or the surname.
        return [c for c in found if c.kind >= (Heading.NICKNAME if best is Heading.NAME else best)]

    def _best(self) -> list[Column]:
        found = self._candidates()
        if (most := max((column.first_names for column in found), default=0)) >= FAMILIAR:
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
        known = {str(column.at + 1): column for column in self.columns}
        known |= dict(zip(ascii_lowercase, self.columns, strict=False))
        known |= {spelling(column.label): column for column in self.columns}
        for parts in ([wanted], wanted.split("+")):
            if all(spelling(part) in known for part in parts):
                return list({known[spelling(part)].at: known[spelling(part)] for part in parts}.values())
        labels = [column.label for column in self.columns if column.filled]
        hint = unknown("column", wanted, labels).values
        raise Invalid("roster.error.no_such_column", columns=labels, **hint)

    def _surnames(self, chosen: Column) -> Column | None:
        others = [column for column in self.columns if column is not chosen and column.names]
        if not self.is_labelled:
            return next((c for c in others if c.holds_names and abs(c.at - chosen.at) == 1), None)
        kinds = (Heading.SURNAME, Heading.NAME, Heading.FIRST_NAME)
        return next((column for kind in kinds for column in others if column.kind is kind), None)


def _upright(rows: list[Row]) -> list[Row]:
    """A table whose headings run down its first column, turned so that they run along the top."""
    for label, *cells in (row.cells for row in rows) if len(rows) <= 8 else ():
        is_heading = heading(label) > Heading.PERSON
        if is_heading and len(cells) >= FEWEST_SEATS and vocabulary.familiarity(cells[:60]) >= FAMILIAR:
            turned = zip_longest(*(row.cells for row in rows), fillvalue="")
            return [Row(list(row)) for row in turned if any(row)]
    return rows


def _may_hold_players(column: Column, chosen: Column) -> bool:
    if not column.holds_names or (column.in_capitals and not chosen.in_capitals):
        return False
    return column.kind in (chosen.kind, Heading.PERSON) or (
        not column.kind and column.first_names >= FAMILIAR
    )


def _person(row: Row, column: Column, surnames: Column | None) -> Line:
    line = read_entry(row.cell(column.at))
    surname = read_entry(row.cell(surnames.at)).name if surnames else ""
    if not line.name and entries.could_be_name(surname):
        line, surname = Line("", surname), ""
    line.text, line.detail = row.text, surname or line.detail
    is_sentence = line.name.count(" ") > 2 and is_prose(line.name)
    if is_sentence or vocabulary.is_total(line.name) or heading(line.name) or not entries.is_name(line.name):
        leave_out([line], "note")
    return line
