"""Many games between bots: odds, comparisons and deck advice. docs/balance.md has the method.

`sample` and `fairer` are plain functions of plain values, for a process pool to call.
"""

from meneur.simulation.batches import Batch, play_batch, sample
from meneur.simulation.fairness import FAIR_WITHIN, Fairer, Swap, fairer
from meneur.simulation.playing import Bots
from meneur.simulation.tables import SimulatedTable
from meneur.simulation.tally import Share, Tally
from meneur.simulation.workers import Workers

Table = SimulatedTable  # its name in the first release

__all__ = [
    "FAIR_WITHIN",
    "Batch",
    "Bots",
    "Fairer",
    "Share",
    "SimulatedTable",
    "Swap",
    "Table",
    "Tally",
    "Workers",
    "fairer",
    "play_batch",
    "sample",
]
