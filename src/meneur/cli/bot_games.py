"""What the commands that have bots play share: their options, and their workers."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from meneur.cli.common import fail
from meneur.text import Wording

if TYPE_CHECKING:
    from meneur.simulation import Workers

SeedOption = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same result again.")
]
JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", min=1, show_default="all cores", help="How many processes play."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one line of JSON.")]
MOST_GAMES = 1_000_000_000


def any_seed(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


@contextmanager
def working(jobs: int | None, games: int, words: Wording) -> Iterator["Workers"]:
    """Workers, with a progress bar on standard error if that is a terminal."""
    from concurrent.futures import BrokenExecutor

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from meneur.simulation import Workers

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    hidden = not (sys.stderr and sys.stderr.isatty())
    bar = Progress(*columns, console=Console(stderr=True, quiet=hidden), transient=True, disable=hidden)
    task = bar.add_task(words("simulation.progress"), total=games)
    try:
        with bar, Workers(jobs, lambda played: bar.advance(task, played)) as workers:
            yield workers
    except BrokenExecutor:
        fail(words("simulation.error.worker_lost"), 1)
