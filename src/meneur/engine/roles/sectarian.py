"""The village is split in two, in public. The sectarian wins alone when the other half is dead."""

from meneur.engine.model.hooks import Card
from meneur.engine.model.state import Player, Village


class Sectarian(Card):
    name = "sectarian"
    single_village = True
    needs = "group"

    def at_start(self, village: Village) -> None:
        if village.group:
            village.announce("halved", players=list(village.group))

    def victors(self, village: Village) -> list[Player]:
        halves_alive = {player.id in village.group for player in village.living}
        if not village.group or len(halves_alive) > 1:
            return []
        return [player for player in village.living if player.card == self.name and not player.wolf]
