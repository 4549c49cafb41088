"""Keeps evenings in memory and in the store. Nobody hears of a fact before it is saved."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec

from meneur.engine.model.errors import Refusal
from meneur.evening import facts, upkeep
from meneur.evening.evening import Diverged, Evening
from meneur.evening.summary import Listing, listing, summarise
from meneur.storage import Conflict, DamagedGame, NoSuchGame, Row, Store

T = TypeVar("T")
IDLE_SECONDS = 300  # after which a game that nobody follows leaves memory
POLL_SECONDS = 1.0  # for timers that another process set
ATTEMPTS = 20  # when other processes keep writing first

log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Slot:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    evening: Evening | None = None
    length: int = 0  # of the saved log
    behind: bool = False  # another process has written
    followers: set[asyncio.Event] = field(default_factory=set)
    users: int = 0
    used_at: float = 0
    memo: dict[object, Any] = field(default_factory=dict)

    def wake_followers(self) -> None:
        for follower in self.followers:
            follower.set()


class Host:
    """Use it from one event loop. The functions given to it run alone, and must not keep the evening."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self.store = store
        self.clock = clock
        self._slots: dict[str, _Slot] = {}
        self._timers_changed = asyncio.Event()
        self._waking: dict[str, asyncio.Task[None]] = {}

    async def create(
        self, owner: str, prepare: Callable[[Evening], object] | None = None, past: Sequence[facts.Fact] = ()
    ) -> str:
        """A new game, which starts from the facts of `past`. Returns its id."""
        game_id, now = secrets.token_hex(6), self.clock()
        opening = [facts.Opened(facts.FORMAT, owner, secrets.token_hex(16), now), *past]
        evening = await asyncio.to_thread(Evening.load, game_id, opening, now)
        if prepare:
            prepare(evening)
        upkeep.keep_up(evening)
        bodies = [facts.encode(fact) for fact in (*opening, *evening.unsaved)]
        await asyncio.to_thread(
            self.store.create, game_id, owner, bodies, summarise(evening), evening.wake_at
        )
        evening.unsaved.clear()
        self._slots[game_id] = _Slot(evening=evening, length=len(bodies), used_at=now)
        self._timers_changed.set()
        return game_id

    async def read(self, game_id: str, look: Callable[[Evening], T]) -> T:
        with self._slot(game_id) as slot:
            async with slot.lock:
                return look(await self._evening(game_id, slot, check_store=self.store.shared))

    async def act(self, game_id: str, action: Callable[[Evening], T]) -> T:
        """Returns once all that the action led to is on disk. If it raises, nothing has changed."""
        with self._slot(game_id) as slot:
            async with slot.lock:
                for _ in range(ATTEMPTS - 1):
                    with suppress(Conflict):
                        return await self._act(game_id, slot, action)
                return await self._act(game_id, slot, action)

    async def follow(self, game_id: str, look: Callable[[Evening], T]) -> AsyncGenerator[T, None]:
        """What `look` sees now, and after each change. A slow follower skips changes, and holds nobody up."""
        changed = asyncio.Event()
        with self._slot(game_id) as slot:
            slot.followers.add(changed)
            try:
                slot.behind |= self.store.shared
                while True:
                    async with slot.lock:
                        changed.clear()
                        seen = look(await self._evening(game_id, slot))
                    yield seen
                    await changed.wait()
            finally:
                slot.followers.discard(changed)

    def shared(self, evening: Evening, key: object, make: Callable[[], T]) -> T:
        """For use inside `look`: `make` runs once for all who look, until the evening changes."""
        memo = self._slots[evening.id].memo
        if key not in memo:
            memo[key] = make()
        made: T = memo[key]
        return made

    async def games(self, owner: str) -> list[Listing]:
        return [listing(info) for info in await asyncio.to_thread(self.store.games, owner)]

    async def facts_of(self, game_id: str) -> list[facts.Fact]:
        return _decoded(await asyncio.to_thread(self.store.read, game_id))

    async def erase(self, game_id: str) -> None:
        with self._slot(game_id) as slot:
            async with slot.lock:
                await asyncio.to_thread(self.store.erase, game_id)
                self.forget(game_id)

    def forget(self, game_id: str) -> None:
        """The game will be read from the store again, if it is still there."""
        if slot := self._slots.get(game_id):
            slot.evening = None
            slot.wake_followers()

    async def run(self) -> None:
        """Fires timers and lets idle games go, until it is cancelled."""
        loop = asyncio.get_running_loop()

        def on_change(game_id: str | None) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._changed_elsewhere, game_id)

        await asyncio.to_thread(self.store.watch, on_change)
        try:
            while True:
                self._timers_changed.clear()
                with suppress(Refusal):  # the store is out of reach for now
                    for game_id in await asyncio.to_thread(self.store.due, self.clock()):
                        if game_id not in self._waking:
                            self._waking[game_id] = asyncio.create_task(self._wake(game_id))
                self._let_idle_games_go()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._timers_changed.wait(), self._until_next_timer())
        finally:
            for task in self._waking.values():
                task.cancel()

    async def _wake(self, game_id: str) -> None:
        try:
            await self.act(game_id, lambda _: None)
        except Exception as error:
            log.warning("Game %s missed a timer: %r", game_id, error)
            unreadable = isinstance(error, DamagedGame) or not isinstance(error, Refusal)
            await asyncio.sleep(IDLE_SECONDS if unreadable else POLL_SECONDS)
        finally:
            del self._waking[game_id]
            self._timers_changed.set()

    def _until_next_timer(self) -> float:
        now = self.clock()
        waits = [
            slot.evening.wake_at - now
            for game_id, slot in self._slots.items()
            if slot.evening and slot.evening.wake_at is not None and game_id not in self._waking
        ]
        return max(0.005, min([POLL_SECONDS, *waits]))

    def _let_idle_games_go(self) -> None:
        since = self.clock() - IDLE_SECONDS
        self._slots = {key: slot for key, slot in self._slots.items() if slot.users or slot.used_at > since}

    def _changed_elsewhere(self, game_id: str | None) -> None:
        for key, slot in self._slots.items():
            if game_id in (None, key):
                slot.behind = True
                slot.wake_followers()

    @contextmanager
    def _slot(self, game_id: str) -> Iterator[_Slot]:
        slot = self._slots.setdefault(game_id, _Slot())
        slot.users += 1
        try:
            yield slot
        finally:
            slot.users -= 1
            slot.used_at = self.clock()

    async def _evening(self, game_id: str, slot: _Slot, *, check_store: bool = False) -> Evening:
        if slot.evening and (check_store or slot.behind):
            await self._catch_up(game_id, slot, slot.evening)
        evening = slot.evening or await self._load(game_id, slot)
        evening.now = self.clock()
        return evening

    async def _catch_up(self, game_id: str, slot: _Slot, evening: Evening) -> None:
        slot.behind = False
        try:
            rows = await asyncio.to_thread(self.store.read, game_id, slot.length)
            evening.catch_up(_decoded(rows))
        except (Diverged, NoSuchGame, DamagedGame):
            self.forget(game_id)
        except BaseException:
            slot.behind = True
            raise
        else:
            if rows:
                slot.length, slot.memo, evening.wake_at = rows[-1].seq, {}, None
                slot.wake_followers()

    async def _load(self, game_id: str, slot: _Slot) -> Evening:
        slot.behind = False
        past = await self.facts_of(game_id)
        try:
            evening = await asyncio.to_thread(Evening.load, game_id, past, self.clock())
        except Refusal:
            raise
        except Exception as error:
            log.exception("Game %s cannot be read", game_id)
            raise DamagedGame("storage.error.damaged_game", entry=len(past)) from error
        slot.evening, slot.length, slot.memo = evening, len(past), {}
        if evening.unsaved:
            upkeep.keep_up(evening)
            await self._save(slot, evening)
        return evening

    async def _act(self, game_id: str, slot: _Slot, action: Callable[[Evening], T]) -> T:
        evening = await self._evening(game_id, slot, check_store=self.store.shared)
        try:
            upkeep.make_up_for_downtime(evening)
            result = action(evening)
        except BaseException:
            if evening.unsaved:
                slot.evening = None
            raise
        upkeep.keep_up(evening)
        await self._save(slot, evening)
        return result

    async def _save(self, slot: _Slot, evening: Evening) -> None:
        try:
            bodies = [facts.encode(fact) for fact in evening.unsaved]
            summary = summarise(evening)
            await asyncio.to_thread(
                self.store.append, evening.id, slot.length, bodies, summary, evening.wake_at
            )
        except BaseException:
            slot.evening = None  # it is ahead of what was saved
            raise
        evening.unsaved.clear()
        if bodies:
            slot.length, slot.memo = slot.length + len(bodies), {}
            slot.wake_followers()
        if evening.wake_at is not None:
            self._timers_changed.set()


def _decoded(rows: Sequence[Row]) -> list[facts.Fact]:
    decoded = []
    for row in rows:
        try:
            fact = facts.decode(row.body)
        except msgspec.DecodeError:
            raise DamagedGame("storage.error.damaged_game", entry=row.seq) from None
        if isinstance(fact, facts.Opened) and fact.format > facts.FORMAT:
            raise Refusal("evening.error.newer_format")
        decoded.append(fact)
    return decoded
