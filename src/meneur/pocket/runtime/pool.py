"""Stands in for `meneur.simulation.pool`: jobs run in a second worker, where they cannot delay a tap."""

import asyncio
import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from typing import Any, ClassVar, TypeVar

T = TypeVar("T")


class Pool:
    """Its worker starts with the first job."""

    hire: ClassVar[Callable[[], Any]]  # gives a `Helper` of `browser/shell/worker.js`

    def __init__(self, workers: int = 1, *, idle: bool = False) -> None:
        self._helper = Pool.hire()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(self.run(job), asyncio.get_running_loop())

    async def run(self, job: Callable[[], T]) -> T:
        """`job` must pickle."""
        pickled = pickle.dumps(job)
        try:
            answer = await self._helper.run(pickled)
        except Exception as error:
            raise BrokenExecutor from error
        outcome: T | Exception = pickle.loads(answer.to_bytes())
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def dismiss(self) -> None:
        self._helper.dismiss()


def perform(job: Any) -> bytes:
    """In the second worker."""
    try:
        return pickle.dumps(pickle.loads(job.to_bytes())())
    except Exception as error:
        return pickle.dumps(error)
