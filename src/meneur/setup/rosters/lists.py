"""The players of a list: one name a line, or names that run on, among titles and messages."""

import re
from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import NamedTuple

from meneur.engine.model.errors import Invalid
from meneur.setup.rosters import entries, limits
from meneur.setup.rosters.names import Person
from meneur.setup.rosters.splitting import Row
from meneur.setup.rosters.vocabulary import (
    FAMILIAR,
    Heading,
    familiarity,
    heading,
    is_answer,
    is_day,
    is_label,
    is_prose,
    is_total,
    starts_with_first_name,
)

_AND = re.compile(r"(?:^| )(?:et|and|&) ")
_UNDERLINE = re.compile(r"={3,}|-{3,}")


class _Line(NamedTuple):
    people: list[Person]
    marked: bool  # it has a number or a bullet
    block: int  # blank lines separate blocks

    @property
    def name(self) -> str:
        return self.people[0].name


def read_list(rows: Sequence[Row]) -> list[Person]:
    if sum(len(_AND.split(cell)) for row in rows for cell in row if cell) > 2 * limits.MOST_NAMES:
        raise Invalid("roster.error.too_many_names", most=limits.MOST_NAMES)
    lines = _without_frame(_without_asides(list(_lines(rows))))
    surname_leads = any(heading(" ".join(row)) is Heading.SURNAME_THEN_FIRST_NAME for row in rows[:10])
    people = [person for line in lines for person in line.people]
    if sum(is_answer(person.name) for person in people) * 2 > len(people) > 2:
        return []  # the wrong column was copied
    return entries.first_names_first(people, surname_leads=surname_leads)


def _lines(rows: Sequence[Row]) -> Iterator[_Line]:
    block = 0
    for row in rows:
        cells = [cell for cell in row if cell]
        if not cells or _UNDERLINE.fullmatch(cells[0]):
            block += 1
        elif people := _people(cells):
            yield _Line(
                people, entries.is_marked(f"{cells[0]} ") and entries.has_letters("".join(cells)), block
            )


def _people(cells: list[str]) -> list[Person]:
    if entries.is_comment(cells[0]) or is_total(cells[0]) or is_day(cells[0]):
        return []
    if any(map(heading, cells)) and sum(map(is_label, cells)) * 2 > len(cells) > 1:
        return []  # the header of an empty table
    name = entries.unmarked(" ".join(cells)).rstrip(" :")
    if cells[-1].endswith(":") and (" " in name or not starts_with_first_name(name)):
        return []
    for at, cell in enumerate(cells[:-2]):  # "Thursday, 8 pm: Ana, Ben, Cloé"
        label, colon, first = cell.rpartition(": ")
        if colon and not starts_with_first_name(entries.unmarked(label)):
            cells = [first, *cells[at + 1 :]]
            break
    found = [entries.person_in(part) for cell in cells for part in _either_side_of_and(cell)]
    people = [person for person in found if person.name]
    if len(people) > 1:
        people = [person for person in people if entries.is_name(person.name)]
    if len(people) > 4:
        people = _without_lead_in(people[0]) + people[1:]
    # What follows a name in small letters is a remark: "Ana, a little late".
    return people[:1] + [
        person
        for person in people[1:]
        if not is_prose(person.name) and not (person.name[0].islower() and _is_remark(person, people))
    ]


def _without_lead_in(first: Person) -> list[Person]:
    """The first of a run of names may end a sentence: "There will be Ana, Ben…"."""
    *before, last = first.name.split()
    is_sentence = len(before) > 1 and all(word.islower() for word in before[1:])
    if starts_with_first_name(first.name) or not (is_sentence or is_prose(first.name)):
        return [first]
    return [Person(last)] if before and last.istitle() and not is_prose(last) else []


def _is_remark(person: Person, line: Sequence[Person]) -> bool:
    return not line[0].name[0].islower() and (" " in person.name or len(line) <= 2)


def _either_side_of_and(cell: str) -> list[str]:
    if not _AND.search(cell):
        return [cell]
    name = entries.person_in(cell).name
    parts = _AND.split(name)
    same_case = len({part[0].islower() for part in parts if part}) == 1
    return parts if len(parts) > 1 and same_case and not is_prose(name) else [cell]


def _without_asides(lines: list[_Line]) -> list[_Line]:
    """Drop titles, headings and messages. A numbered line is a player, whatever its words."""
    if sum(line.marked for line in lines) * 2 > len(lines):
        first = next(at for at, line in enumerate(lines) if line.marked)
        blocks = {line.block for line in lines if line.marked}
        lines = [
            line
            for at, line in enumerate(lines)
            if line.marked
            or (
                line.block in blocks and (starts_with_first_name(line.name) or at > first) and _is_short(line)
            )
        ]
        start = next(at for at, line in enumerate(lines) if line.marked)
        return [line for at, line in enumerate(lines) if (line.marked and at > start) or not _is_aside(line)]
    doubtful = [_is_aside(line) for line in lines]
    kept = []
    for at, line in enumerate(lines):
        is_between_names = 0 < at < len(lines) - 1 and all(
            lines[next_to].block == line.block and not doubtful[next_to] for next_to in (at - 1, at + 1)
        )
        if not doubtful[at] or (is_between_names and _may_be_a_name(line.name)):
            kept.append(line)
    return kept


def _may_be_a_name(name: str) -> bool:
    """Amid the names, a lost player costs more than a stray line: "MJ" and "Tao Night" stay."""
    first, *rest = name.split()
    return entries.has_letters(first) and not heading(name) and not (rest and is_prose(first))


def _is_short(line: _Line) -> bool:
    return line.name.count(" ") < 2


def _is_aside(line: _Line) -> bool:
    return is_prose(line.name) or not entries.is_name(line.name)


def _without_frame(lines: list[_Line]) -> list[_Line]:
    """Drop what stands above and below the list, and is wordier than its names."""
    if len(lines) < 4:
        return lines
    usual = median_low(line.name.count(" ") for line in lines)
    sizes = [0] * (lines[-1].block + 1)
    for line in lines:
        sizes[line.block] += 1

    is_familiar = familiarity([line.name for line in lines]) >= FAMILIAR

    def is_frame(line: _Line) -> bool:
        if line.marked or len(line.people) > 2 or starts_with_first_name(line.name):
            return False
        stands_apart = sizes[line.block] <= 2 and max(sizes) >= 4
        if stands_apart and line is lines[0] and sizes[line.block] == 1 and is_familiar:
            return True
        small_words = sum(word.islower() and len(word) > 3 for word in line.name.split()[1:])
        return line.name.count(" ") > usual and (stands_apart or (small_words > 0 and line.name[0].isupper()))

    names = [at for at, line in enumerate(lines) if not is_frame(line)]
    return lines[names[0] : names[-1] + 1]
