"""The raven may mark a player, who starts that day's hanging with votes against him."""

from meneur.engine.mechanics.asking import ask_player
from meneur.engine.mechanics.circle import circle
from meneur.engine.mechanics.houses import within_reach
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Raven(Card):
    name = "raven"

    def at_debate(self, village: Village) -> None:
        marked = village.tonight.secrets.get(self.name, [])
        for player in circle(village):
            if votes := marked.count(player.id) * village.settings.raven_votes:
                village.today.marks += (player.id,) * votes
                village.announce("marked", target=player.id, count=votes)


def _mark(village: Village, raven: Player) -> Flow[None]:
    marked = yield from ask_player(
        village, "raven", raven, within_reach(village, village.living), may_pass=True
    )
    if marked:
        village.tonight.secrets.setdefault(Raven.name, []).append(marked.id)
        village.tell(raven, "raven_chose", player=raven.id, target=marked.id)


CALL = Call("raven", Raven.name, [_mark])
