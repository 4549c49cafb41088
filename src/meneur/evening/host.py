"""Keeps evenings in memory and in the store. Nobody hears of a fact before it is saved."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from meneur.evening import facts, upkeep
from meneur.evening.evening import Evening
from meneur.evening.slot import Slot, decoded
from meneur.evening.summary import Listing, listing
from meneur.storage import Conflict, DamagedGame, NoSuchGame, StorageError, Store

T = TypeVar("T")
IDLE_SECONDS = 300  # after which a game that nobody follows leaves memory
POLL_SECONDS = 1.0  # for timers that another process set
ATTEMPTS = 20  # when other processes keep writing first

log = logging.getLogger(__name__)


class Host:
    """Use it from one event loop. The functions given to it run alone, and must not keep the evening."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self.store = store
        self.clock = clock
        self._slots: dict[str, Slot] = {}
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
        with self._slot(game_id) as slot:
            async with slot.lock:
                await slot.create(evening, opening)
        self._timers_changed.set()
        return game_id

    async def read(self, game_id: str, look: Callable[[Evening], T]) -> T:
        with self._slot(game_id) as slot:
            async with slot.lock:
                slot.behind |= self.store.shared
                return look(await slot.current())

    async def act(self, game_id: str, action: Callable[[Evening], T]) -> T:
        """Returns once all that the action led to is on disk. If it raises, nothing has changed."""
        with self._slot(game_id) as slot:
            async with slot.lock:
                for _ in range(ATTEMPTS - 1):
                    with suppress(Conflict):
                        return await self._act(slot, action)
                return await self._act(slot, action)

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
                        seen = look(await slot.current())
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
        return decoded(await asyncio.to_thread(self.store.read, game_id))

    async def erase(self, game_id: str) -> None:
        with self._slot(game_id) as slot:
            async with slot.lock:
                await asyncio.to_thread(self.store.erase, game_id)
                slot.forget()

    async def expire(self, before: float, spared_owner: str) -> None:
        """Erases the games last changed before that time."""
        for game_id in await asyncio.to_thread(self.store.expire, before, spared_owner):
            self._changed_elsewhere(game_id)

    async def run(self) -> None:
        """Fires timers and lets idle games go, until it is cancelled."""
        loop = asyncio.get_running_loop()

        def on_change(game_id: str | None) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._changed_elsewhere, game_id)

        await asyncio.to_thread(self.store.watch, on_change)
        self._changed_elsewhere(None)  # before we listened
        try:
            while True:
                self._timers_changed.clear()
                now = self.clock()
                with suppress(StorageError):  # the store is out of reach for now
                    for game_id in await asyncio.to_thread(self.store.due, now):
                        if game_id not in self._waking:
                            self._waking[game_id] = asyncio.create_task(self._wake(game_id))
                self._let_idle_games_go()
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._until_timer_after(now)):
                        await self._timers_changed.wait()
        finally:
            for task in self._waking.values():
                task.cancel()

    async def _act(self, slot: Slot, action: Callable[[Evening], T]) -> T:
        slot.behind |= self.store.shared
        result = await slot.act(action)
        if slot.evening and slot.evening.wake_at is not None:
            self._timers_changed.set()
        return result

    async def _wake(self, game_id: str) -> None:
        """Any process may: what is due is worked out from the log, which takes one writer's facts."""
        try:
            with suppress(NoSuchGame):
                await self.act(game_id, lambda _: None)
        except Exception as error:
            log.warning("Game %s missed a timer: %r", game_id, error)
            passing = isinstance(error, StorageError) and not isinstance(error, DamagedGame)
            await asyncio.sleep(POLL_SECONDS if passing else IDLE_SECONDS)
        finally:
            del self._waking[game_id]
            self._timers_changed.set()

    def _until_timer_after(self, asked_at: float) -> float:
        """Earlier timers are being fired, or another process has fired them: neither is worth a spin."""
        timers = (slot.evening.wake_at for slot in self._slots.values() if slot.evening)
        soonest = min((at for at in timers if at and at > asked_at), default=float("inf"))
        return max(0.005, min(POLL_SECONDS, soonest - self.clock()))

    def _let_idle_games_go(self) -> None:
        since = self.clock() - IDLE_SECONDS
        self._slots = {
            key: slot
            for key, slot in self._slots.items()
            if slot.users or (slot.evening and slot.used_at > since)
        }

    def _changed_elsewhere(self, game_id: str | None) -> None:
        for key in self._slots if game_id is None else [game_id]:
            if slot := self._slots.get(key):
                slot.behind = True
                slot.wake_followers()

    @contextmanager
    def _slot(self, game_id: str) -> Iterator[Slot]:
        if game_id not in self._slots:
            self._slots[game_id] = Slot(self.store, game_id, self.clock)
        slot = self._slots[game_id]
        slot.users += 1
        try:
            yield slot
        finally:
            slot.users -= 1
            slot.used_at = self.clock()
