"""At dawn the bear growls if its tamer sits beside a wolf, or is one."""

from meneur.engine.mechanics.calls import first_night
from meneur.engine.mechanics.circle import neighbours
from meneur.engine.mechanics.powers import holders
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.state import Player, Village


class BearTamer(Card):
    name = "bear_tamer"

    def at_daybreak(self, village: Village) -> None:
        if any(_smells_wolf(village, tamer) for tamer in holders(village, self.name)):
            village.announce("growled")


def _smells_wolf(village: Village, tamer: Player) -> bool:
    if tamer.wolf and village.settings.infected_tamer_growls:
        return True
    return any(neighbour.wolf for neighbour in neighbours(village, tamer))


CALL = Call("bear_tamer", BearTamer.name, due=first_night)
