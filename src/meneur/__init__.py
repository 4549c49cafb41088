"""Meneur, a referee for Les Loups-Garous de Thiercelieux. docs/api.md describes its Python API."""

from meneur.engine.game import Game
from meneur.engine.model.commands import Amend, Convoy, Correction, Reply, Rewind, Stop, Undo
from meneur.engine.model.errors import Refusal
from meneur.engine.model.questions import Ballots, Hands, Pair, Question
from meneur.engine.model.setup import Seat, Setup, VillageSetup

__all__ = [
    "Amend",
    "Ballots",
    "Convoy",
    "Correction",
    "Game",
    "Hands",
    "Pair",
    "Question",
    "Refusal",
    "Reply",
    "Rewind",
    "Seat",
    "Setup",
    "Stop",
    "Undo",
    "VillageSetup",
]
