"""A player's own notes and marks, which nobody else is ever shown.

They are kept by seat, and so outlast a change of phone. A substitute starts a new notebook, and a phone
keeps the one that it was seated with, so that no undo hands one person's notes to another.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from msgspec.structs import replace

from meneur.engine.model.commands import Correction
from meneur.engine.model.errors import Illegal
from meneur.evening import facts
from meneur.evening.facts import Mark
from meneur.evening.limits import LONGEST_NOTE
from meneur.evening.table import chat, devices

if TYPE_CHECKING:
    from meneur.evening.state import State
    from meneur.evening.timeline import Undone

# Of notes and marks together, so that neither one player nor all of them can fill the game's log.
MOST_CHANGES_EACH = 500
MOST_CHANGES = 15_000


@dataclass(frozen=True, slots=True)
class OwnNote:
    id: int
    day: int
    hour: str
    text: str


@dataclass(slots=True)
class OwnNotes:
    lines: Sequence[OwnNote] = ()  # oldest first
    marks: Mapping[int, Mark] = field(default_factory=dict)  # by the player whom it is about


class Notebooks:
    absorbs = (facts.Noted, facts.Marked, facts.Notebook, facts.Phone)

    def __init__(self) -> None:
        # Each by player and book.
        self.lines: defaultdict[tuple[int, int], dict[int, facts.Noted]] = defaultdict(dict)
        self.marks: defaultdict[tuple[int, int], dict[int, Mark | None]] = defaultdict(dict)
        self.changes: Counter[tuple[int, int]] = Counter()
        self.held: dict[tuple[str, int], int] = {}  # the book, by phone and seat
        self._offered: dict[int, int] = {}  # the book, by seat

    def absorb(self, fact: facts.Noted | facts.Marked | facts.Notebook | facts.Phone) -> None:
        match fact:
            case facts.Noted(player, book, number):
                self.lines[player, book][number] = fact
                self.changes[player, book] += 1
            case facts.Marked(player, book, target, mark):
                self.marks[player, book][target] = mark
                self.changes[player, book] += 1
            case facts.Notebook(player, book):
                self._offered[player] = book
            case facts.Phone(phone, _, "seated", int(player)):
                self.held.setdefault((phone, player), self._offered.get(player, 0))

    def take_back(self, state: State, undone: Undone) -> None:
        """All that was written stands. A seat whose substitution is undone offers its earlier book again."""
        for command in (move.command for move in undone.moves):
            if (
                isinstance(command, Correction)
                and command.kind == "substitute"
                and command.player is not None
            ):
                changes = (fact for fact in reversed(undone.before) if isinstance(fact, facts.Notebook))
                first = facts.Notebook(command.player, 0)
                state.record(next((fact for fact in changes if fact.player == command.player), first))


def start_afresh(state: State, player: int) -> None:
    """For a substitute."""
    state.record(facts.Notebook(player, len(state.log)))


def of_phone(state: State, phone_id: str) -> OwnNotes:
    books, book, names = state.notebooks, _book(state, phone_id), state.game.public_view().names
    lines, marks = books.lines.get(book, {}), books.marks.get(book, {})
    return OwnNotes(
        [OwnNote(line.number, line.day, line.hour, line.text) for line in lines.values() if line.text],
        {target: mark for target, mark in marks.items() if mark and target in names},
    )


def write(state: State, phone_id: str, typed: str) -> None:
    player, number = book = _book(state, phone_id)
    text = chat.one_line(typed)
    if not 0 < len(text) <= LONGEST_NOTE:
        raise Illegal("notes.error.length", most=LONGEST_NOTE)
    view = state.game.player_view(player)
    home = view.public.villages[view.village]
    _record(state, facts.Noted(player, number, len(state.notebooks.lines[book]), home.day, home.hour, text))


def erase(state: State, phone_id: str, note: int) -> None:
    """One that is gone already stays so."""
    line = state.notebooks.lines[_book(state, phone_id)].get(note)
    if line and line.text:
        _record(state, replace(line, text=""))


def mark(state: State, phone_id: str, target: int, given: Mark | None) -> None:
    book = _book(state, phone_id)
    if target not in state.game.public_view().names:
        raise Illegal("error.correction.player")
    if state.notebooks.marks[book].get(target) != given:
        _record(state, facts.Marked(*book, target, given))


def _book(state: State, phone_id: str) -> tuple[int, int]:
    player = devices.player_of(state, phone_id)
    return player, state.notebooks.held[phone_id, player]


def _record(state: State, fact: facts.Noted | facts.Marked) -> None:
    changes = state.notebooks.changes
    if changes[fact.player, fact.book] >= MOST_CHANGES_EACH or changes.total() >= MOST_CHANGES:
        raise Illegal("notes.error.full")
    state.record(fact)
