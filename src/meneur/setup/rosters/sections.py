"""The parts of a list that hold no players: the absent, the waiting list, notes, and an e-mail's envelope."""

import re
from collections.abc import Sequence

from meneur.engine.table import FEWEST_SEATS
from meneur.setup.rosters.entries import read_entry
from meneur.setup.rosters.lines import Row, Why
from meneur.setup.rosters.vocabulary import is_prose, is_titled, opens_with, words

_LABEL_AMID_A_LINE = re.compile(r"(?<=\w)[.!] ([^\n:.!,;]{3,30}):")
_MAIL_HEADER = re.compile(r"(?i)\s*(?:de|from|objet|subject)\s?:\s[^\t;|]*")
_BARE_NAME = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,2}")
_LONGEST_SIGNATURE = 8  # lines


def in_sections(rows: Sequence[Row]) -> list[Row]:
    """A heading such as "Absents" leaves out the rows under it, as far as the next heading."""
    marked: list[Row] = []
    why: Why | None = None
    under = ""
    for at, row in enumerate(rows):
        first, *others = row.filled or [""]
        label, colon, rest = (part.strip() for part in first.partition(":"))
        names = [name for cell in (*rest.split(","), *others) if (name := cell.strip("*_ "))]
        if (colon or not others) and is_titled(label, "absence", "unsure"):
            title = re.sub(r"^\W+", "", label).strip("#*_=- ")
            marked += [Row([label], "note"), *(Row([name], "apart", title) for name in names)]
            if not names:  # "Absent: Ana, Ben" says nothing of the next line
                why, under = "apart", title
            continue
        if not names and at * 2 >= len(rows) and is_titled(label, "notes"):
            why, under = "note", ""
        elif why == "apart" and (first.endswith(":") or is_prose(read_entry(first).name)):
            why, under = (None, "") if colon or not others else (why, under)
        elif why and not names and is_titled(label, "person"):
            why = None
        marked.append(Row(row.cells, why, under))
    return marked if any(row.filled and not row.why for row in marked) else list(rows)


def unwrapped(text: str) -> tuple[list[str], str, list[str]]:
    """An e-mail's headers, its text, and its closing words with their signature."""
    text = _LABEL_AMID_A_LINE.sub(lambda at: f"\n{at[1]}:" if is_titled(at[1], "absence") else at[0], text)
    headers = list(filter(_MAIL_HEADER.fullmatch, text.split("\n")))
    lines = [line for line in text.rstrip().split("\n") if not _MAIL_HEADER.fullmatch(line)]
    for at in range(max(1, len(lines) - _LONGEST_SIGNATURE - 1), len(lines)):
        above, below = "\n".join(lines[:at]), [line.strip() for line in lines[at + 1 :] if line.strip()]
        if (
            _closes(lines[at].strip(), stands_apart=not lines[at - 1].strip())
            and not (below and re.search(r"[,;\t]|:$", below[0]))
            and sum(map(_could_be_a_player, below)) <= 1  # more names are more players
            and len(words(above)) >= FEWEST_SEATS
        ):
            return headers, above, lines[at:]
    return headers, "\n".join(lines), []


def _closes(line: str, *, stands_apart: bool) -> bool:
    """Straight under the names it must be plainly no player: "Best" and "Best, Tom" could be one."""
    if not opens_with(line.replace("+", " plus"), "sign_off") or re.search(r"[:\t;|]|,.*,", line):
        return line == "--"
    return stands_apart or (is_prose(line) and "," not in line.rstrip(","))


def _could_be_a_player(line: str) -> bool:
    return bool(_BARE_NAME.fullmatch(read_entry(line).name)) and not is_prose(line)
