"""Worker processes for work that can always wait: they get only the time that live games leave."""

import asyncio
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from meneur.engine.model.errors import Refusal

T = TypeVar("T")
HasLeft = Callable[[], Awaitable[bool]]

WORKERS = 2
MOST_JOBS = 16  # running and waiting
NICENESS = 19
REST_SECONDS = 120  # with no job, after which the workers give their memory back
_WINDOWS_IDLE_PRIORITY = 0x40


class NotRun(Refusal):
    """The pool is full, a worker was lost, or whoever asked has left. Asking again later is fine."""

    def __init__(self) -> None:
        super().__init__("setup_page.odds.busy")


class IdlePool:
    """Use it from one event loop. No process exists before the first job."""

    def __init__(self) -> None:
        self._crew: _Crew | None = None
        self._turns = asyncio.Semaphore(WORKERS)
        self._jobs = 0
        self._rest: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], T], has_left: HasLeft) -> T:
        """`job` must pickle. It is dropped if whoever wanted it has left by the time that its turn comes."""
        if self._jobs >= MOST_JOBS:
            raise NotRun
        self._jobs += 1
        if self._rest:
            self._rest.cancel()
        try:
            async with self._turns:
                if await has_left():
                    raise NotRun
                return await self._run(job)
        finally:
            self._jobs -= 1
            if not self._jobs:
                self._rest = asyncio.get_running_loop().call_later(REST_SECONDS, self.close)

    async def _run(self, job: Callable[[], T]) -> T:
        crew = self._crew = self._crew or _Crew()
        try:
            # Submitting may start a process, which takes too long for the event loop.
            return await asyncio.wrap_future(await asyncio.to_thread(crew.executor.submit, job))
        except (BrokenProcessPool, OSError):
            if crew is self._crew:
                self.close()
            raise NotRun from None

    def close(self) -> None:
        """Ends the workers at once, even in the middle of a job. A later job starts others."""
        crew, self._crew = self._crew, None
        if crew:
            crew.dismiss()


class _Crew:
    """Each worker lives for as long as a pipe stays open, which the system closes if the server is killed."""

    def __init__(self) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._lifeline = spawn.Pipe(duplex=False)
        self.executor = ProcessPoolExecutor(WORKERS, spawn, _prepare, (self._lifeline[0], NICENESS))

    def dismiss(self) -> None:
        self.executor.shutdown(wait=False)
        for end in self._lifeline:
            end.close()


def _prepare(lifeline: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_IDLE_PRIORITY)
    else:
        os.nice(niceness)
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
