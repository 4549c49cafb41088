"""The game opens with a hanging. The angel wins alone if he dies of it, or of a bite on the first night."""

from meneur.engine.mechanics.deaths import HANGING
from meneur.engine.model.hooks import Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Angel(Card):
    name = "angel"
    opens_with_a_day = True
    single_village = True

    def last_act(self, village: Village, dead: Player) -> Flow[None]:
        yield from ()
        hanged_first = village.day == 0 and dead.cause == HANGING
        bitten_first = village.day == 1 and village.tonight.bites.get(dead.id) == dead.cause
        if dead.card == self.name and (hanged_first or bitten_first):
            dead.memory["ascended"] = True

    def victors(self, village: Village) -> list[Player]:
        if village.day > 1:
            return []
        everyone = village.world.players.values()
        return [player for player in everyone if not player.alive and player.memory.get("ascended")]
