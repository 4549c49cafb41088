"""When a hanging is tied the scapegoat dies instead, and says who may not vote tomorrow."""

from meneur.engine.mechanics.asking import ask_players, ids
from meneur.engine.mechanics.circle import circle
from meneur.engine.mechanics.deaths import kill
from meneur.engine.mechanics.powers import holders
from meneur.engine.model.hooks import Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Scapegoat(Card):
    name = "scapegoat"

    def on_tie(self, village: Village) -> bool:
        present = [goat for goat in holders(village, self.name) if goat in circle(village)]
        if present:
            kill(village, {present[0].id: self.name})
        return bool(present)

    def last_act(self, village: Village, dead: Player) -> Flow[None]:
        if dead.cause != self.name:
            return
        everyone = circle(village)
        barred = yield from ask_players(village, "scapegoat", dead, everyone, len(everyone), or_fewer=True)
        if barred:
            village.barred_tomorrow += tuple(ids(barred))
            village.announce("barred_tomorrow", player=dead.id, players=ids(barred))
