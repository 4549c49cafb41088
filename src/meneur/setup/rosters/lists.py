"""The players of a list: one name a line, or names that run on, among titles and remarks."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from meneur.setup.rosters import entries, limits, vocabulary
from meneur.setup.rosters.entries import read_entry
from meneur.setup.rosters.lines import Line, Row, leave_out, players
from meneur.setup.rosters.vocabulary import FAMILIAR, Heading, heading, is_prose, starts_with_first_name

_AND = re.compile(r"(?:^| )(?:et|and|&) ")
_UNDERLINE = re.compile(r"={3,}|-{3,}")


class _Entry(NamedTuple):
    people: list[Line]
    marked: bool  # it has a number or a bullet
    block: int  # blank lines separate blocks

    @property
    def name(self) -> str:
        return self.people[0].name


def read_list(rows: Sequence[Row]) -> list[Line]:
    parts = sum(len(_AND.split(cell)) + cell.count(" @") for row in rows for cell in row.filled)
    limits.check_count("names", parts // 2, limits.MOST_NAMES)  # roughly, before the slow work
    lines: list[Line] = []
    listed: list[_Entry] = []
    block = 0
    for row in rows:
        if not row.filled or _UNDERLINE.fullmatch(row.text):
            block += 1
            continue
        lines += (found := read_row(row))
        if people := players(found):
            marked = entries.has_letters(row.text) and entries.is_marked(f"{row.filled[0]} ")
            marked |= people[0].text.startswith("@")
            marked &= row.text[0] not in vocabulary.CROSSES  # or those who come would be the asides
            listed.append(_Entry(people, marked, block))
    _leave_asides(listed)
    _leave_frame([entry for entry in listed if players(entry.people)])
    entries.leave_out_crossed([(line, line.text) for line in lines])
    if sum(vocabulary.is_answer(line.name) for line in players(lines)) * 2 > len(players(lines)) > 2:
        leave_out(lines, "no_name")  # the wrong column was copied
    surname_leads = any(heading(row.text) is Heading.SURNAME_THEN_FIRST_NAME for row in rows[:10])
    entries.put_first_names_first(lines, surname_leads=surname_leads)
    return lines


def read_row(row: Row) -> list[Line]:
    """One line at least, and one for each name."""
    cells, whole = row.filled, entries.unmarked(" ".join(row.filled)).rstrip(" :")
    if any(map(heading, cells)) and sum(map(vocabulary.is_label, cells)) * 2 > len(cells) > 1:
        return [Line(row.text, why="header")]
    is_title = cells[-1].endswith(":") and (" " in whole or not starts_with_first_name(whole))
    if is_title or entries.is_comment_or_total(cells[0]) or vocabulary.is_day(cells[0]):
        return [Line(row.text, read_entry(row.text.lstrip("#/ ")).name, "note")]
    lead_in, cells = _after_lead_in(cells)
    parts = [read_entry(part) for cell in cells for part in _names_in(cell)]
    found = [line for line in parts if line.name and (len(parts) == 1 or entries.is_name(line.name))]
    # What follows a name in small letters is a remark: "Ana, a little late".
    for before, line in pairwise(found):
        is_small = line.name[0].islower() and not found[0].name[0].islower()
        if is_prose(line.name) or (is_small and (" " in line.name or len(found) <= 2)):
            leave_out([line], "note")
            if not before.why and vocabulary.stays_away(line.name):
                leave_out([before], "declined")
            elif any(cross in line.text for cross in vocabulary.CROSSES):
                before.text += f", {line.text}"
    if len(found) <= 1:
        found = found or parts[:1]
        found[0].text = found[0].text if lead_in else row.text
    leave_out(found, row.why, row.under)
    return [Line(lead_in, read_entry(lead_in).name, "note"), *found] if lead_in else found


def _after_lead_in(cells: list[str]) -> tuple[str, list[str]]:
    """A run of names may end a sentence: "Thursday, 8 pm: Ana, Ben…", "There will be Ana, Ben…"."""
    for at, cell in enumerate(cells):
        label, colon, first = cell.rpartition(": ")
        is_run = len(cells) - at > 2 or first.startswith("@")
        if colon and is_run and not starts_with_first_name(entries.unmarked(label)):
            return ", ".join([*cells[:at], label]), [first, *cells[at + 1 :]]
    *before, last = (name := read_entry(cells[0]).name).split() or [""]
    is_sentence = is_prose(name) or (len(before) > 1 and all(word.islower() for word in before[1:]))
    if len(cells) <= 4 or starts_with_first_name(name) or not is_sentence:
        return "", cells
    if before and last.istitle() and not is_prose(last):
        return " ".join(before), [last, *cells[1:]]
    return cells[0], cells[1:]


def _names_in(cell: str) -> list[str]:
    if len(re.findall(r"(?:^| )@\S", cell)) > 1:
        return re.split(r" (?:(?:et|and|&) )?(?=@\S)", cell)
    if not _AND.search(cell):
        return [cell]
    line = read_entry(cell)
    parts = _AND.split(line.name)
    same_case = len({part[0].islower() for part in parts if part}) == 1
    return parts if len(parts) > 1 and same_case and not line.why and not is_prose(line.name) else [cell]


def _leave_asides(listed: list[_Entry]) -> None:
    """Titles and sentences. A numbered line is a player, and so is "Tao Night" between two names."""
    is_aside = [is_prose(entry.name) or not entries.is_name(entry.name) for entry in listed]
    marked = [at for at, entry in enumerate(listed) if entry.marked]
    blocks = {listed[at].block for at in marked}
    for at, entry in enumerate(listed):
        first, *rest = entry.name.split()
        if len(marked) * 2 <= len(listed):
            is_amid = 0 < at < len(listed) - 1 and all(
                listed[next_to].block == entry.block and not is_aside[next_to] for next_to in (at - 1, at + 1)
            )
            may_be_a_name = entries.has_letters(first) and not (
                heading(entry.name) or (rest and is_prose(first))
            )
            plays = not is_aside[at] or (is_amid and may_be_a_name)
        elif entry.marked:
            plays = at > marked[0] or not is_aside[at]
        else:
            is_beside = entry.block in blocks and (at > marked[0] or starts_with_first_name(first))
            plays = is_beside and len(rest) < 2 and not is_aside[at]
        if not plays:
            leave_out(entry.people, "note")


def _leave_frame(listed: list[_Entry]) -> None:
    """What stands above and below the list, and is wordier than its names."""
    if len(listed) < 4:
        return
    usual = median_low(entry.name.count(" ") for entry in listed)
    sizes = Counter(entry.block for entry in listed)
    is_familiar = vocabulary.familiarity([entry.name for entry in listed]) >= FAMILIAR
    for from_an_end in (listed, listed[::-1]):
        for entry in from_an_end:
            stands_apart = sizes[entry.block] <= 2 and max(sizes.values()) >= 4
            is_title = stands_apart and entry is listed[0] and sizes[entry.block] == 1 and is_familiar
            has_small_words = any(word.islower() and len(word) > 3 for word in entry.name.split()[1:])
            is_wordy = entry.name.count(" ") > usual and (
                stands_apart or (has_small_words and entry.name[0].isupper())
            )
            surely_plays = entry.marked or len(entry.people) > 2 or starts_with_first_name(entry.name)
            if surely_plays or not (is_title or is_wordy):
                break
            leave_out(entry.people, "note")
