"""The schoolmistress never votes. Before each hanging she may bar two householders from voting."""

from meneur.engine.mechanics.asking import ask_players, ids
from meneur.engine.mechanics.circle import others
from meneur.engine.model.hooks import Building
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class School(Building):
    name = "school"
    holder_votes = False

    def before_hanging(self, village: Village, holder: Player) -> Flow[None]:
        housed = [player for player in others(village, holder) if player.building]
        barred = yield from ask_players(village, "school", holder, housed, 2, or_fewer=True)
        if barred:
            assert village.hanging is not None
            village.hanging.barred += tuple(ids(barred))
            village.announce("barred", player=holder.id, players=ids(barred))
