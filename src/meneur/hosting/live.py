"""One evening in memory, kept in step with its log in the store."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from meneur.engine.model.errors import Refusal
from meneur.evening import Evening, facts
from meneur.evening.actions.action import Action, Wait
from meneur.evening.actors import Actor, Clock
from meneur.hosting.store import Row, Store
from meneur.storage.errors import Conflict, DamagedGame, NoSuchGame

T = TypeVar("T")

log = logging.getLogger(__name__)


class LiveEvening:
    """Hold `lock` around each coroutine. An evening that may differ from its log is read again."""

    def __init__(self, store: Store, game_id: str, clock: Callable[[], float]) -> None:
        self._store, self._id, self._clock = store, game_id, clock
        self._length = 0  # of the saved log
        self.lock = asyncio.Lock()
        self.evening: Evening | None = None
        self.behind = False  # another process may have written
        self.ending_changed_for: str | None = None  # its owner, who has yet to be told
        self.changed = asyncio.Event()  # set once, and then replaced
        self.users = 0
        self.used_at = clock()

    def wake_followers(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    def forget(self) -> None:
        self.evening = None
        self.wake_followers()

    async def create(self, evening: Evening, owner: str) -> None:
        bodies = [facts.encode(fact) for fact in evening.facts()]
        await asyncio.to_thread(
            self._store.create, self._id, owner, bodies, _summary(evening), evening.wake_at
        )
        self.evening, self._length = evening, len(bodies)

    async def current(self) -> Evening:
        if self.evening and self.behind:
            await self._catch_up(self.evening)
        while self.evening is None:
            with suppress(Conflict):  # another process has taken the game up first
                await self._load()
            # Loading is slow. Without this, a busy game would have moved on again before every write.
            if self.evening and self._store.shared:
                await self._catch_up(self.evening)
        return self.evening

    async def apply(self, actor: Actor, action: Action[Any, T]) -> T:
        evening = await self.current()
        ending = evening.ending
        result = evening.apply(actor, action, self._clock())
        await self._save(evening)
        if evening.ending != ending:
            self.ending_changed_for = evening.owner
        return result

    async def _catch_up(self, evening: Evening) -> None:
        self.behind = False
        try:
            rows = await asyncio.to_thread(self._store.read, self._id, self._length)
        except (NoSuchGame, DamagedGame):
            self.forget()
            raise
        except BaseException:
            self.behind = True
            raise
        try:
            evening.catch_up(decoded(rows))
        except Exception:  # they play otherwise here, or there is a fault that loading will name
            self.forget()
        else:
            self._moved_to(self._length + len(rows))

    async def _load(self) -> None:
        self.behind = False
        evening, length = await asyncio.to_thread(self._replayed)
        self.evening = evening
        self._moved_to(length)
        if evening.facts(after=length):  # the rules or the format have changed since it was saved
            evening.apply(Clock(), Wait(), self._clock())
            await self._save(evening)

    def _replayed(self) -> tuple[Evening, int]:
        past = decoded(self._store.read(self._id))
        try:
            return Evening(self._id, past, self._clock()), len(past)
        except Refusal:
            raise
        except Exception as error:
            log.exception("Game %s cannot be read", self._id)
            raise DamagedGame("storage.error.damaged_game", entry=len(past)) from error

    async def _save(self, evening: Evening) -> None:
        try:
            bodies = [facts.encode(fact) for fact in evening.facts(after=self._length)]
            await asyncio.to_thread(
                self._store.append, self._id, self._length, bodies, _summary(evening), evening.wake_at
            )
        except BaseException:
            self.forget()  # followers look again too: a write that was cut off may have been made
            raise
        self._moved_to(self._length + len(bodies))

    def _moved_to(self, length: int) -> None:
        if length != self._length:
            self._length = length
            self.wake_followers()


def _summary(evening: Evening) -> bytes:
    return msgspec.json.encode(evening.summary())


def decoded(rows: Sequence[Row]) -> list[facts.Fact]:
    found = []
    for row in rows:
        try:
            # A later format may not decode as today's.
            if row.seq == 1 and msgspec.json.decode(row.body, type=_Heading).format > facts.FORMAT:
                raise Refusal("evening.error.newer_format")
            found.append(facts.decode(row.body))
        except msgspec.DecodeError:
            raise DamagedGame("storage.error.damaged_game", entry=row.seq) from None
    return found


class _Heading(msgspec.Struct):
    format: int
