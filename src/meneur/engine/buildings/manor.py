"""Once, the lord of the manor may pardon the condemned, himself included. The card stays hidden."""

from meneur.engine.mechanics.asking import offer
from meneur.engine.mechanics.houses import living_in
from meneur.engine.model.hooks import Building, Offer
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


def _lords(village: Village) -> list[Player]:
    return [lord for lord in living_in(village, Manor.name) if not lord.building_spent]


class Manor(Building):
    name = "manor"
    offers = (Offer("pardon", ["hanging", "runoff", "tie"], _lords),)

    def reprieve(self, village: Village, condemned: Player) -> Flow[bool]:
        for lord in _lords(village):
            if (yield from offer("pardon", lord, about=condemned)):
                lord.building_spent = True
                village.announce("pardoned", player=lord.id, target=condemned.id)
                return True
        return False
