"""From text to rows of cells, whatever separates them."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

from meneur.setup.rosters import limits
from meneur.setup.rosters.limits import check_count
from meneur.setup.rosters.names import visible

Row = list[str]  # an empty one stands for a gap

_SEPARATORS = "\t;|,"  # on a tie, the first
_DECLARED = re.compile(r'(?i)\s{0,9}"?sep=([^\n"])"?[^\n]{0,99}\n')
_ALIGNED = re.compile(r"(?<=[\w?°]) {2,}(?=\S)")
_SAMPLE = 30_000


def split_rows(text: str) -> tuple[list[Row], bool]:
    """The rows, and whether they are written as a sentence is: with a space after each comma."""
    lines = [line for line in text.split("\n") if line.strip()]
    check_count("rows", len(lines), limits.MOST_ROWS)
    if declared := _DECLARED.match(text):
        return tidy_rows(_cells(text[declared.end() :], declared[1])), False
    text = re.sub(r"\([^()\n\";]{0,80}\)", _without_inner_commas, text)
    sample = [line for line in text[:_SAMPLE].split("\n") if line.strip()]
    separator = _separator(sample)
    if not separator:
        aligned = sum(bool(_ALIGNED.search(line)) for line in sample) * 2 > len(sample) > 1
        text, separator = (_ALIGNED.sub("\t", text), "\t") if aligned else (text, "\n")
    as_sentence = separator in ",;" and text.count(f"{separator} ") * 2 > text.count(separator)
    return tidy_rows(_cells(text, separator)), as_sentence


def _without_inner_commas(brackets: re.Match[str]) -> str:
    return brackets[0].replace(", ", " ")


def _separator(lines: list[str]) -> str | None:
    """The one on the most lines. A comma must lead clearly, since amounts and remarks have them too."""
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines]
    scores = {mark: sum(mark in line for line in bare) * (2 if mark == "," else 3) for mark in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    if scores[best] <= 3:  # each is on one line at most
        best = max(_SEPARATORS, key="".join(bare).count)
    return best if scores[best] else None


def _cells(text: str, separator: str) -> Iterable[Row]:
    text = re.sub(r"\n\s*\n", "\n\n", text)
    if separator == "\n":
        return [[re.sub(r'^"(.*)"$', r"\1", line.strip()).replace('""', '"')] for line in text.split("\n")]
    check_count("cells", text.count(separator), 20 * limits.MOST_CELLS)  # empty ones included
    try:
        return list(csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):  # a stray quote must not swallow the lines after it
        return [[cell.strip(' "') for cell in line.split(separator)] for line in text.split("\n")]


def tidy_rows(rows: Iterable[Row]) -> list[Row]:
    """Clean cells, and none that is empty at the end of a row."""
    trimmed = []
    for row in rows:
        end = len(row)
        while end and not row[end - 1].strip():
            end -= 1
        trimmed.append(row[:end])
    check_count("cells", sum(map(len, trimmed)), limits.MOST_CELLS)
    return [[visible(cell) for cell in row] for row in trimmed]


def split_lone_line(text: str) -> str:
    """Where one line holds all the names and has no commas, give each name a line of its own."""
    lines = [line for line in text.split("\n", limits.MOST_ROWS) if line.strip()]
    if not 0 < len(lines) <= 3:
        return text
    line = max(lines, key=len)
    if any(mark in line for mark in _SEPARATORS):
        return text
    label, colon, names = line.rpartition(": ")
    spaces = [" +"] if len(lines) == 1 or all(o is line or o.rstrip().endswith(":") for o in lines) else []
    for between in (r" (?=\d{1,3} ?[-.)] ?\D)", " [-–—+&] | ?[/•·] ?", *spaces):
        parts = re.split(between, names.strip(), maxsplit=limits.MOST_ROWS)
        if len(parts) >= 4:
            return text.replace(
                line, "\n".join([label + colon, *(p for p in parts if p not in ("et", "and"))])
            )
    return text
