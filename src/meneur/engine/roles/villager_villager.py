"""The villager-villager's card is public, wherever he goes. He can be infected like anyone."""

from meneur.engine.model.hooks import Card


class VillagerVillager(Card):
    name = "villager_villager"
    face_up = True
