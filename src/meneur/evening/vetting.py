"""Proving that a game from outside is sound, before it is kept.

Moves are checked by playing them. A checkpoint is a state that no move has to lead to, so its shape and
its facts are checked first, and the game is then put on trial.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec

from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.log import Entry, entry_to_plain
from meneur.engine.model.commands import Rewind, Undo
from meneur.engine.model.errors import Invalid
from meneur.engine.model.settings import Settings
from meneur.engine.model.setup import ClubCard, Setup
from meneur.engine.table import MOST_SEATS, MOST_VILLAGES, check
from meneur.evening import facts
from meneur.evening.draft import Draft
from meneur.evening.evening import Evening
from meneur.evening.foreign_moves import LONGEST_NAME, MOST_PLAYERS, checked_entry, require
from meneur.evening.trial import try_out
from meneur.setup import deal, plan

MOST_REPLAYED = 100_000  # moves played again by undos


def damaged(where: str) -> Invalid:
    return Invalid("record.error.damaged", where=where[:80] or "$")


def place_of(error: Exception) -> str:
    """The path that msgspec gives for a value of the wrong shape."""
    found = re.search(r"`\$\.?([^`]*)`$", str(error)) or re.search(r"field `([^`]*)`", str(error))
    return found[1] if found else ""


def vetted(draft: Draft, started: facts.Started, moves: Sequence[facts.Played]) -> list[facts.Fact]:
    """The facts to keep. Where the moves play as written, their checkpoints are made anew."""
    with _checking("setup"):
        _check_setup(started.setup)
    with _checking("draft"):
        _check_draft(draft, started.setup)
    opening: list[facts.Fact] = [facts.Drafted(draft), started]
    entries = []
    for number, move in enumerate(moves):
        with _checking(f"moves[{number}]"):
            entries.append(checked_entry(move.entry, started.setup))
    _check_effort(entries)
    with _checking("moves"):
        first = _load([*opening, *moves])
        times = zip(first.game.log, first.played_at, strict=True)
        kept = [*opening, *(facts.Played(entry_to_plain(entry), at) for entry, at in times)]
        try_out(_load(kept))
    return kept


@contextmanager
def _checking(where: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # whatever a doctored value makes a rule or a sentence raise
        inside = place_of(error) if isinstance(error, msgspec.ValidationError) else ""
        raise damaged(f"{where}.{inside}" if inside else where) from error


def _load(past: Sequence[facts.Fact]) -> Evening:
    """As it would come back from the store."""
    log = [facts.Opened(facts.FORMAT, "", "", 0), *(facts.decode(facts.encode(fact)) for fact in past)]
    last = log[-1]
    assert isinstance(last, facts.Started | facts.Played)
    return Evening.load("trial", log, last.at)


def _check_setup(setup: Setup) -> None:
    require(len(setup.club_cards) <= MOST_SEATS)
    for village in setup.villages:
        require(max(map(len, (village.spare, village.stage, village.empty_buildings))) <= MOST_SEATS)
        require(all(len(name) <= LONGEST_NAME for name in (village.name, *(s.name for s in village.seats))))
    check(setup)


def _check_draft(draft: Draft, setup: Setup) -> None:
    """It is opened again when the same people play again."""
    draft.options.check()
    require(set(draft.options.bot_villages) <= set(range(len(setup.villages))))
    require(len(draft.names) <= MOST_PLAYERS and draft.villages in (None, *range(1, MOST_VILLAGES + 1)))
    require(len(draft.club_cards) <= MOST_SEATS)
    check(Setup(setup.villages, setup.rules, setup.settings, 0, (*setup.club_cards, *_only_in(draft, setup))))
    Settings.of(plan(12, rules=draft.rules, deck=draft.deck).rules, draft.settings)
    if draft.plan is None:
        return
    known = {*CARDS, *(card.id for card in draft.club_cards)}
    for village in draft.plan.villages:
        counts = (village.size, *village.cards.values(), *village.buildings.values())
        require(all(0 <= count <= MOST_SEATS for count in counts))
        require({*village.cards, *village.cuts} <= known and set(village.buildings) <= set(BUILDINGS))
    require(sorted(name for circle in draft.circles for name in circle) == sorted(draft.names))
    deal(draft.plan, draft.circles, 0, draft.settings, draft.club_cards)


def _only_in(draft: Draft, setup: Setup) -> list[ClubCard]:
    return [card for card in draft.club_cards if card not in setup.club_cards]


def _check_effort(entries: Sequence[Entry]) -> None:
    """Each undo plays again what was done since the last nightfall or so."""
    longest = stretch = 0
    for entry in entries:
        stretch = 0 if any(event.kind == "night_fell" for event in entry.events) else stretch + 1
        longest = max(longest, stretch)
    if longest * sum(isinstance(entry.command, Undo | Rewind) for entry in entries) > MOST_REPLAYED:
        raise Invalid("record.error.too_long")
