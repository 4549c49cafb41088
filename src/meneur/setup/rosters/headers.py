"""Which row of a table is its header."""

from collections.abc import Sequence
from itertools import zip_longest

from meneur.setup.rosters import entries, vocabulary
from meneur.setup.rosters.columns import SAMPLE, cell_at, could_be_name, spelling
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


def upright(rows: list[Row]) -> list[Row]:
    """A table whose headings run down its first column, turned so that they run along the top."""
    if len(rows) <= 8 and any(heading(row[0]) > Heading.PERSON and _runs_on(row[1:]) for row in rows):
        return [list(row) for row in zip_longest(*rows, fillvalue="") if any(row)]
    return rows


def _runs_on(cells: Row) -> bool:
    return len(cells) >= 4 and familiarity(cells[:SAMPLE]) >= FAMILIAR


def header_row(rows: Sequence[Row], wanted: str | None) -> int | None:
    top = rows[:_TITLE_ROWS]
    ranks = [_rank_as_header(row, rows[at + 1 : at + 9]) for at, row in enumerate(top)]
    if ranks and max(ranks)[1]:
        return ranks.index(max(ranks))
    for at, row in enumerate(top):
        if wanted and not wanted.isdigit() and len(wanted) > 1 and spelling(wanted) in map(spelling, row):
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
            and any(could_be_name(entries.person_in(cell_at(under, at)).name) for under in below)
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
        under = [text for other in below if (text := cell_at(other, at))]
        if vocabulary.is_label(cell) and not vocabulary.is_answer(cell) and "@" not in cell:
            if not any(map(vocabulary.is_label, under)):
                return True
        elif cell and under and not _is_figure(cell) and all(map(_is_figure, under)):
            return True
    return False


def _is_figure(cell: str) -> bool:
    return "@" in cell or any(map(str.isdigit, cell))
