"""A roster, from its bytes to its names."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from meneur.engine.model.errors import Invalid
from meneur.engine.table import FEWEST_SEATS
from meneur.setup.rosters import limits, workbook
from meneur.setup.rosters.absences import on_their_own_lines, set_apart
from meneur.setup.rosters.grid import Grid
from meneur.setup.rosters.lists import read_list
from meneur.setup.rosters.messages import without_envelope
from meneur.setup.rosters.names import Person, clean_name, left_under, name_key, short_names, visible
from meneur.setup.rosters.plain_text import text_of, tidy
from meneur.setup.rosters.splitting import Row, split_lone_line, split_rows, tidy_rows
from meneur.setup.rosters.vocabulary import FAMILIAR, familiarity, heading


class Listing(NamedTuple):
    names: list[str]  # in order. Namesakes get their surnames; `tell_apart` numbers any that remain
    left_out: dict[str, list[str]]  # names that are not taken as players, by their heading or their column

    def remarks(self, words: Callable[..., str]) -> list[str]:
        """What the organiser must be told, in the sentences of a `Wording`."""
        return [
            words(f"roster.left_out.{'column' if title.isdigit() else 'heading'}", title=title, names=names)
            for title, names in self.left_out.items()
        ]


def read_roster(data: bytes | str, *, column: str | int | None = None) -> Listing:
    """`column` is a heading, a number from 1 or a letter, or several with `+` between them.

    In a workbook it may also be `Sheet` or `Sheet!column`.
    A refusal that another `column` would mend lists the choices in `values["columns"]`.
    """
    is_workbook = isinstance(data, bytes) and workbook.is_archive(data)
    if len(data) > (most := limits.MOST_BYTES if is_workbook else limits.MOST_TEXT):
        raise Invalid("roster.error.too_large", most=most // limits.MEGABYTE)
    wanted = None if column is None else visible(str(column)) or None
    if isinstance(data, str):
        people = _from_text(data, wanted)
    elif is_workbook:
        people = _from_workbook(workbook.read_sheets(data), wanted)
    else:
        people = _from_text(text_of(data), wanted)
    limits.check_count("names", len(people), limits.MOST_NAMES)
    names = short_names([person for person in people if not person.left_under])
    if not names:
        raise Invalid("roster.error.empty")
    left_out: dict[str, list[str]] = {}
    for person in people:
        if person.left_under:
            left_out.setdefault(clean_name(person.left_under), []).append(clean_name(person.name))
    return Listing(names, left_out)


def _from_text(text: str, wanted: str | None) -> list[Person]:
    rows, as_sentence = split_rows(split_lone_line(on_their_own_lines(without_envelope(tidy(text)))))
    if _is_one_column(rows):
        # A CSV file that a spreadsheet opened as one column, and saved so.
        again, again_as_sentence = split_rows("\n".join("".join(row) for row in rows))
        if not _is_one_column(again):
            rows, as_sentence = again, again_as_sentence
    return _from_rows(rows, wanted, as_sentence=as_sentence)


def _is_one_column(rows: Sequence[Row]) -> bool:
    return len({at for row in rows for at, cell in enumerate(row) if cell}) <= 1


def _from_rows(rows: Sequence[Row], wanted: str | None, *, as_sentence: bool = False) -> list[Person]:
    playing, apart = set_apart(rows)
    people = _from_sections(playing, apart, wanted, as_sentence)
    if apart and all(person.left_under for person in people):  # the waiting list is all that was given
        return _from_sections(rows, {}, wanted, as_sentence)
    return people


def _from_sections(
    rows: Sequence[Row], apart: dict[str, list[Row]], wanted: str | None, as_sentence: bool
) -> list[Person]:
    if wanted is not None or not _is_one_column(rows):
        grid = Grid(rows, wanted)
        if wanted is not None or grid.is_labelled or not _is_list(grid, as_sentence):
            return grid.people(wanted, apart)
    return read_list(rows) + [
        person for title, under in apart.items() for person in left_under(title, read_list(under))
    ]


def _is_list(grid: Grid, as_sentence: bool) -> bool:
    """Whether rows with no header are names that run on, or single names with a remark here and there."""
    widths = [sum(map(bool, row)) for row in grid.rows]
    wide = [width for width in widths if width > 1]
    if len(wide) <= 1 or (len(wide) * 2 <= len(widths) and (as_sentence or not grid.header)):
        return not grid.header or not grid.rows or as_sentence
    if grid.header:
        return False
    if len(wide) < FEWEST_SEATS <= max(wide) and (as_sentence or len(grid.candidates()) >= FEWEST_SEATS):
        return True
    if not all(column.holds_names for column in grid.columns):
        return False
    familiar = sum(column.first_names >= FAMILIAR for column in grid.columns)
    if len(grid.columns) == 2:
        return as_sentence and familiar == 2
    return familiar >= 2 or (as_sentence and not familiar)


class _Sheet(NamedTuple):
    title: str
    people: list[Person]
    refusal: Invalid | None

    @property
    def promise(self) -> tuple[bool, bool, bool]:
        """Whether it has enough names for a game, they read as first names, and its title is a roster's."""
        names = [person.name for person in self.people if not person.left_under]
        undecided = self.refusal is not None and self.refusal.key == "roster.error.which_column"
        familiar = familiarity(names) >= FAMILIAR
        return undecided or len(names) >= FEWEST_SEATS, undecided or familiar, bool(heading(self.title))


def _from_workbook(sheets: dict[str, list[Row]], wanted: str | None) -> list[Person]:
    for title, rows in sheets.items():
        if wanted and name_key(wanted) == name_key(visible(title)) and len(sheets) > 1:
            return _from_sheet(rows, None, visible(title))
        if wanted and name_key(wanted).startswith(prefix := name_key(visible(title)) + "!"):
            return _from_sheet(rows, name_key(wanted).removeprefix(prefix), visible(title))
    filled = {visible(title): rows for title, rows in sheets.items() if any(rows)}
    if len(filled) <= 1:
        return _from_sheet(next(iter(filled.values()), []), wanted)
    read = [_try_sheet(title, rows, wanted) for title, rows in filled.items()]
    read = [sheet for sheet in read if sheet.people or any(sheet.promise[:2])] or read[:1]
    best = max(sheet.promise for sheet in read)
    first, *rivals = (sheet for sheet in read if sheet.promise == best)
    if any(rival.people != first.people for rival in rivals):
        raise Invalid("roster.error.which_sheet", columns=[sheet.title for sheet in (first, *rivals)])
    if first.refusal:
        raise first.refusal
    return first.people


def _try_sheet(title: str, rows: list[Row], wanted: str | None) -> _Sheet:
    try:
        return _Sheet(title, _from_sheet(rows, wanted, title), None)
    except Invalid as refusal:
        if "columns" not in refusal.values:
            raise
        return _Sheet(title, [], refusal)


def _from_sheet(rows: list[Row], wanted: str | None, title: str | None = None) -> list[Person]:
    """With a `title`, the columns that a refusal offers say which sheet they are on."""
    try:
        if _is_one_column(rows) and wanted is None:
            return _from_text("\n".join("".join(row) for row in rows), None)
        return _from_rows(tidy_rows(rows), wanted)
    except Invalid as refusal:
        for name in ("columns", "examples"):
            if title and isinstance(choices := refusal.values.get(name), list):
                refusal.values[name] = [f"{title}!{choice}" for choice in choices]
        raise
