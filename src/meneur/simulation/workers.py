"""Batches shared between processes."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from itertools import islice
from time import perf_counter
from typing import Self

from meneur.simulation.batches import Batch, play_batch
from meneur.simulation.pool import Pool
from meneur.simulation.tally import Tally

MOST_JOBS = 61  # Windows can wait on no more
# Seats played in one task, for about a fifth of a second of work.
_SEATS_IF_DRAWN, _SEATS_IF_PLAYED = 12_000, 240


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """A context in which to play batches. `on_progress` hears how many more games have been played."""

    def __init__(self, jobs: int | None = None, on_progress: Callable[[int], None] | None = None) -> None:
        self._jobs = min(jobs or all_cores(), MOST_JOBS)
        self._on_progress = on_progress
        self._pool: Pool | None = None
        self.seconds = 0.0  # of wall time spent playing, start-up excluded

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool.dismiss()

    def play(self, batches: Sequence[Batch]) -> list[Tally]:
        """One tally for each batch."""
        tasks = sum(len(_cuts(batch)) for batch in batches)
        if self._pool is None and min(self._jobs, tasks) > 1:
            self._pool = Pool(min(self._jobs, tasks), eager=True)
        tallies = [Tally() for _ in batches]
        started = perf_counter()
        for at, tally in self._results(_tasks(batches)):
            tallies[at] += tally
            if self._on_progress:
                self._on_progress(tally.games)
        self.seconds += perf_counter() - started
        return tallies

    def _results(self, tasks: Iterator[tuple[int, Batch]]) -> Iterator[tuple[int, Tally]]:
        if self._pool is None:
            yield from ((at, play_batch(task)) for at, task in tasks)
            return
        # Only a few tasks wait at a time, so that memory does not grow with the number of games.
        running: dict[Future[Tally], int] = {}
        while True:
            for at, task in islice(tasks, 2 * self._jobs - len(running)):
                running[self._pool.submit(play_batch, task)] = at
            if not running:
                return
            for done in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(done), done.result()


def _cuts(batch: Batch) -> range:
    seats = _SEATS_IF_DRAWN if batch.bots.draw_results else _SEATS_IF_PLAYED
    return range(0, len(batch.numbers), max(1, seats // batch.table.players))


def _tasks(batches: Sequence[Batch]) -> Iterator[tuple[int, Batch]]:
    for at, batch in enumerate(batches):
        cuts = _cuts(batch)
        for cut in cuts:
            yield at, replace(batch, numbers=batch.numbers[cut : cut + cuts.step])
