"""Worker processes. They are spawned, as Windows and macOS must, on every system."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.synchronize import Barrier

NICENESS = 19
_WINDOWS_IDLE_PRIORITY = 0x40


class Pool(ProcessPoolExecutor):
    """Each worker lives for as long as a pipe stays open, which the system closes if the parent is killed.

    `idle` workers get only the time that other programs leave. `eager` ones are all ready once the pool is
    made; the others start as jobs come.
    """

    def __init__(self, workers: int, *, idle: bool = False, eager: bool = False) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._lifeline = spawn.Pipe(duplex=False)
        all_ready = spawn.Barrier(workers) if eager else None
        super().__init__(workers, spawn, _prepare, (self._lifeline[0], idle, all_ready))
        if eager:
            wait([self.submit(int) for _ in range(workers)])

    def dismiss(self) -> None:
        """Ends the workers at once, even in the middle of a job."""
        self.shutdown(wait=False)
        for end in self._lifeline:
            end.close()


def _prepare(lifeline: Connection, idle: bool, all_ready: Barrier | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()
    if idle:
        _give_way()
    if all_ready:
        all_ready.wait()


def _give_way() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_IDLE_PRIORITY)
    else:
        os.nice(NICENESS)


def _end_with(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
