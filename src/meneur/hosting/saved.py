"""An organiser's saved rosters and house rules, on the store's shelf."""

import asyncio
from typing import Generic, TypeVar

import msgspec

from meneur.engine.model.errors import Illegal, Stale
from meneur.evening.views import Draft, HouseRules, Roster
from meneur.hosting.store import Store
from meneur.setup.rosters import clean_name
from meneur.text.sorting import alphabetical

MOST_SAVED = 50  # of each kind, for one organiser

Kept = TypeVar("Kept", Roster, HouseRules)


class Saved(Generic[Kept]):
    """One organiser's rosters, or his house rules, by name."""

    def __init__(self, store: Store, owner: str, form: type[Kept]) -> None:
        self._shelf = store.shelf
        self._form: type[Kept] = form
        self._place = (owner, "roster" if form is Roster else "house_rules")

    async def names(self) -> list[str]:
        return sorted(await asyncio.to_thread(self._shelf.names, *self._place), key=alphabetical)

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
