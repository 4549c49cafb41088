"""Many games between bots: odds, comparisons and deck advice. docs/balance.md has the method.

`sample` and `DeckSearch.stepped` are plain functions of plain values, for a process pool to call.
"""

from meneur.simulation.batches import Batch, play_batch, sample
from meneur.simulation.deck_search import DeckSearch
from meneur.simulation.fairness import FAIR_WITHIN, Deck
from meneur.simulation.one_swap import Fairer, Swap, fairer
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
    "DeckSearch",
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
