"""The rows of those who are listed and do not play: the absent, and the waiting list."""

import re
from collections.abc import Sequence

from meneur.setup.rosters.entries import person_in
from meneur.setup.rosters.splitting import Row
from meneur.setup.rosters.vocabulary import is_absence, is_prose

_LABEL_AMID_A_LINE = re.compile(r"(?<=\w)[.!] ([^\n:.!,;]{3,30}):")


def on_their_own_lines(text: str) -> str:
    """Break "Ana, Ben. Absent: Cloé" before its heading."""
    return _LABEL_AMID_A_LINE.sub(lambda found: f"\n{found[1]}:" if is_absence(found[1]) else found[0], text)


def set_apart(rows: Sequence[Row]) -> tuple[list[Row], dict[str, list[Row]]]:
    """The players' rows, and the others by their heading, which holds until the next one."""
    playing: list[Row] = []
    apart: dict[str, list[Row]] = {}
    section = playing
    for row in rows:
        first, *others = [cell for cell in row if cell] or [""]
        label, colon, rest = (part.strip() for part in first.partition(":"))
        if (colon or not others) and is_absence(label):
            under = apart.setdefault(label.strip("#*_=- "), [])
            if names := [name for cell in (*rest.split(","), *others) if (name := cell.strip("*_ "))]:
                under += [[name] for name in names]  # "Absent: Ana, Ben" says nothing of the next line
            else:
                section = under
            continue
        if section is not playing and _is_heading(first, alone=not others):
            section = playing
        section.append(row)
    return playing, apart


def _is_heading(cell: str, *, alone: bool) -> bool:
    return (alone and cell.endswith(":")) or ((alone or ":" in cell) and is_prose(person_in(cell).name))
