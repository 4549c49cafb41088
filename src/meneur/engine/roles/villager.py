"""The villager has no power."""

from meneur.engine.model.hooks import Card


class Villager(Card):
    name = "villager"
