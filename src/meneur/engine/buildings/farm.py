"""The farmers are the council: they elect, settle ties, consent to evictions and name the second exile."""

from meneur.engine.mechanics.houses import FARM
from meneur.engine.model.hooks import Building


class Farm(Building):
    name = FARM
    unique = False
