"""Whatever kills him, the hunter must shoot someone."""

from meneur.engine.mechanics.asking import ask_player
from meneur.engine.mechanics.circle import circle, may_harm
from meneur.engine.mechanics.deaths import kill
from meneur.engine.model.hooks import Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Hunter(Card):
    name = "hunter"

    def last_act(self, village: Village, dead: Player) -> Flow[None]:
        victim = yield from ask_player(village, "hunter", dead, may_harm(village, dead, circle(village)))
        if victim:
            kill(village, {victim.id: "hunter"})
