"""A batch of games. Each depends only on the seed and its own number, so batches may be cut anywhere."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from meneur.engine.match import Match
from meneur.engine.model.settings import Settings, Value
from meneur.engine.model.setup import ClubCard
from meneur.engine.table import lay_out
from meneur.setup import Plan
from meneur.simulation.playing import Bots, play
from meneur.simulation.tables import SimulatedTable
from meneur.simulation.tally import Tally


@dataclass(frozen=True, slots=True)
class Batch:
    table: SimulatedTable
    bots: Bots
    seed: int
    numbers: range  # of its games


def play_batch(batch: Batch) -> Tally:
    tally, rng, deal = Tally(), Random(), batch.table.dealer()
    base = (batch.seed % 2**64) << 64  # Random would take -1 for 1
    # Smart bots read the events, and the tally finds revolts in them.
    watched = batch.bots.any_smart or batch.table.has_buildings
    settings = Settings.of(batch.table.setup.rules, batch.table.setup.settings)
    for number in batch.numbers:
        rng.seed(base + number)
        setup = deal(rng)
        world = lay_out(setup, narrated=False, settings=settings)  # the table was checked once for all
        world.keeps_events = watched
        tally.add(world, play(setup, Match.resume(world), batch.bots, rng))
        world.villages.clear()  # with no cycle left, the game is freed without the garbage collector
    return tally


def sample(
    plan: Plan,
    settings: Mapping[str, Value] | None = None,
    club_cards: Sequence[ClubCard] = (),
    games: int = 20,
    first: int = 0,
    seed: int = 0,
) -> Tally:
    """Smart bots play games number `first` and on. Raises `Invalid` if the plan cannot be dealt.

    To sharpen a tally, add to it the batch whose `first` is its number of games.
    """
    return play_batch(
        Batch(SimulatedTable.planned(plan, settings, club_cards), Bots(), seed, range(first, first + games))
    )
