"""Keeps evenings in memory and in the store. Nobody hears of a fact before it is saved."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from meneur.evening import Evening, Opening
from meneur.evening.actions.action import Action, Wait
from meneur.evening.actors import Actor, Clock
from meneur.hosting.listing import Listing, listing
from meneur.hosting.live import LiveEvening
from meneur.hosting.store import Store
from meneur.storage.errors import Conflict, DamagedGame, NoSuchGame, StorageError

T = TypeVar("T")
IDLE_SECONDS = 300  # after which a game that nobody follows leaves memory
POLL_SECONDS = 1.0  # for timers that another process set
ATTEMPTS = 20  # when other processes keep writing first

log = logging.getLogger(__name__)


class Evenings:
    """Use it from one event loop. A `look` runs alone, and must not keep the evening."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self.store = store
        self.clock = clock
        # Given the owner of a game whose end has just been saved or undone, with no game's lock held.
        self.on_ending: Callable[[str], Awaitable[None]] | None = None
        self._live: dict[str, LiveEvening] = {}
        self._timers_changed = asyncio.Event()
        self._waking: dict[str, asyncio.Task[None]] = {}

    async def create(self, owner: str, opening: Opening) -> str:
        """Returns the new game's id."""
        game_id, salt = secrets.token_hex(6), secrets.token_hex(16)
        evening = await asyncio.to_thread(Evening.open, game_id, owner, salt, self.clock(), opening)
        with self._using(game_id) as live:
            async with live.lock:
                await live.create(evening, owner)
        self._timers_changed.set()
        if evening.ending and self.on_ending:
            await self.on_ending(owner)
        return game_id

    async def read(self, game_id: str, look: Callable[[Evening], T]) -> T:
        with self._using(game_id) as live:
            async with live.lock:
                live.behind |= self.store.shared
                return look(await live.current())

    async def apply(self, game_id: str, actor: Actor, action: Action[Any, T]) -> T:
        """Returns once all that the action led to is on disk. If it raises, nothing has changed."""
        with self._using(game_id) as live:
            async with live.lock:
                result = await self._apply_in_turn(live, actor, action)
                owner, live.ending_changed_for = live.ending_changed_for, None
        if owner and self.on_ending:
            await self.on_ending(owner)
        return result

    async def follow(self, game_id: str, look: Callable[[Evening], T]) -> AsyncGenerator[T, None]:
        """What `look` sees now, and after each change. A slow follower skips changes, and holds nobody up."""
        with self._using(game_id) as live:
            live.behind |= self.store.shared
            while True:
                async with live.lock:
                    changed = live.changed
                    seen = look(await live.current())
                yield seen
                await changed.wait()

    async def games(self, owner: str) -> list[Listing]:
        return await asyncio.to_thread(lambda: [listing(info) for info in self.store.games(owner)])

    async def erase(self, game_id: str) -> None:
        with self._using(game_id) as live:
            async with live.lock:
                await asyncio.to_thread(self.store.erase, game_id)
                live.forget()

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

    async def _apply_in_turn(self, live: LiveEvening, actor: Actor, action: Action[Any, T]) -> T:
        for _ in range(ATTEMPTS - 1):
            with suppress(Conflict):
                return await self._apply(live, actor, action)
        return await self._apply(live, actor, action)

    async def _apply(self, live: LiveEvening, actor: Actor, action: Action[Any, T]) -> T:
        live.behind |= self.store.shared
        result = await live.apply(actor, action)
        if live.evening and live.evening.wake_at is not None:
            self._timers_changed.set()
        return result

    async def _wake(self, game_id: str) -> None:
        """Any process may: what is due is worked out from the log, which takes one writer's facts."""
        try:
            with suppress(NoSuchGame):
                await self.apply(game_id, Clock(), Wait())
        except Exception as error:
            log.warning("Game %s missed a timer: %r", game_id, error)
            passing = isinstance(error, StorageError) and not isinstance(error, DamagedGame)
            await asyncio.sleep(POLL_SECONDS if passing else IDLE_SECONDS)
        finally:
            del self._waking[game_id]
            self._timers_changed.set()

    def _until_timer_after(self, asked_at: float) -> float:
        """Earlier timers are being fired, or another process has fired them: neither is worth a spin."""
        timers = (live.evening.wake_at for live in self._live.values() if live.evening)
        soonest = min((at for at in timers if at and at > asked_at), default=float("inf"))
        return max(0.005, min(POLL_SECONDS, soonest - self.clock()))

    def _let_idle_games_go(self) -> None:
        since = self.clock() - IDLE_SECONDS
        self._live = {
            key: live
            for key, live in self._live.items()
            if live.users or (live.evening and live.used_at > since)
        }

    def _changed_elsewhere(self, game_id: str | None) -> None:
        for key in self._live if game_id is None else [game_id]:
            if live := self._live.get(key):
                live.behind = True
                live.wake_followers()

    @contextmanager
    def _using(self, game_id: str) -> Iterator[LiveEvening]:
        if game_id not in self._live:
            self._live[game_id] = LiveEvening(self.store, game_id, self.clock)
        live = self._live[game_id]
        live.users += 1
        try:
            yield live
        finally:
            live.users -= 1
            live.used_at = self.clock()
