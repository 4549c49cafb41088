"""Rosters and house rules that an organiser keeps from one evening to the next. Their forms are stored."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, Self, TypeVar

import msgspec

from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.settings import Value
from meneur.engine.model.setup import ClubCard
from meneur.evening import drafting, roster
from meneur.evening.draft import Draft
from meneur.evening.options import Options
from meneur.setup.rosters import clean_name
from meneur.storage import Store

MOST_SAVED = 50  # of each kind, for one organiser


@dataclass(frozen=True, slots=True)
class Roster:
    names: tuple[str, ...]

    @classmethod
    def of(cls, draft: Draft) -> Self:
        if people := tuple(name for name in draft.names if name not in draft.bots):
            return cls(people)
        raise Illegal("draft.error.nobody_to_save")

    def applied_to(self, draft: Draft) -> Draft:
        return roster.with_missing(draft, self.names)


@dataclass(frozen=True, slots=True)
class HouseRules:
    rules: str
    settings: Mapping[str, Value] = field(default_factory=dict)
    club_cards: tuple[ClubCard, ...] = ()
    options: Options = field(default_factory=Options)

    @classmethod
    def of(cls, draft: Draft) -> Self:
        options = replace(draft.options, rehearsal=False, bot_villages=())
        return cls(draft.preset, draft.settings, draft.club_cards, options)

    def applied_to(self, draft: Draft) -> Draft:
        """Whether to play MultiVillage depends on who came tonight, so that choice is left alone."""
        if draft.plan and self.rules != draft.preset and "multivillage" not in (self.rules, draft.preset):
            draft = drafting.with_preset(draft, self.rules)
        now = draft.options
        options = replace(self.options, rehearsal=now.rehearsal, bot_villages=now.bot_villages)
        draft = replace(draft, settings=self.settings, options=options)
        return drafting.with_club_cards(draft, self.club_cards)


Kept = TypeVar("Kept", Roster, HouseRules)


class Saved(Generic[Kept]):
    """One organiser's rosters, or his house rules, by name."""

    def __init__(self, store: Store, owner: str, form: type[Kept]) -> None:
        self._shelf = store.shelf
        self._form: type[Kept] = form
        self._place = (owner, "roster" if form is Roster else "house_rules")

    async def names(self) -> list[str]:
        return await asyncio.to_thread(self._shelf.names, *self._place)

    async def keep(self, typed: str, draft: Draft) -> None:
        """In place of any that has this name."""
        name, names = clean_name(typed), await self.names()
        if not name:
            raise Illegal("draft.error.no_name")
        if name not in names and len(names) >= MOST_SAVED:
            raise Illegal("draft.error.too_many_saved", most=MOST_SAVED)
        body = msgspec.json.encode(self._form.of(draft))
        await asyncio.to_thread(self._shelf.put, *self._place, name, body)

    async def get(self, name: str) -> Kept:
        body = await asyncio.to_thread(self._shelf.get, *self._place, clean_name(name))
        if body is None:
            raise Stale("draft.error.not_saved")
        try:
            return msgspec.json.decode(body, type=self._form)
        except msgspec.DecodeError:
            raise Illegal("draft.error.unreadable", name=name) from None

    async def remove(self, name: str) -> None:
        await asyncio.to_thread(self._shelf.remove, *self._place, clean_name(name))
