"""Many games between bots: odds, comparisons and deck advice. docs/balance.md has the method.

`sample` and `Fairer.stepped` are plain functions of plain values, for a process pool to call.
"""

from meneur.simulation.batches import Batch, play_batch, sample
from meneur.simulation.fairer import Fairer
from meneur.simulation.fairness import FAIR_WITHIN, Deck
from meneur.simulation.playing import Bots
from meneur.simulation.tables import SimulatedTable
from meneur.simulation.tally import Share, Tally
from meneur.simulation.workers import Workers

Table = SimulatedTable  # its name in the first release

__all__ = [
    "FAIR_WITHIN",
    "Batch",
    "Bots",
    "Deck",
    "Fairer",
    "Share",
    "SimulatedTable",
    "Table",
    "Tally",
    "Workers",
    "play_batch",
    "sample",
]
