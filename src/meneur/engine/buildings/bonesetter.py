"""Once, by day, the bonesetter may give another building its spent power back."""

from meneur.engine.mechanics.asking import day_power
from meneur.engine.mechanics.circle import others
from meneur.engine.mechanics.houses import move_in
from meneur.engine.model.hooks import Building
from meneur.engine.model.questions import Flow, Question
from meneur.engine.model.state import Player, Village


class Bonesetter(Building):
    name = "bonesetter"

    def day_power(self, village: Village, holder: Player) -> Question | None:
        spent = [player for player in others(village, holder) if player.building_spent]
        return day_power("bonesetter", holder, spent)

    def use(self, village: Village, holder: Player, target: Player) -> Flow[None]:
        yield from ()
        assert target.building is not None
        holder.building_spent = True
        move_in(village, target, target.building)
        village.announce("mended", player=holder.id, target=target.id, building=target.building)
