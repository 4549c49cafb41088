"""Once, the barber may kill a player. If that was no wolf, he dies with him."""

from meneur.engine.mechanics.asking import day_power
from meneur.engine.mechanics.circle import may_harm, others
from meneur.engine.mechanics.deaths import kill
from meneur.engine.mechanics.houses import within_reach
from meneur.engine.model.hooks import Building
from meneur.engine.model.questions import Flow, Question
from meneur.engine.model.state import Player, Village


class Barber(Building):
    name = "barber"

    def day_power(self, village: Village, holder: Player) -> Question | None:
        return day_power(
            "barber", holder, may_harm(village, holder, within_reach(village, others(village, holder)))
        )

    def use(self, village: Village, holder: Player, target: Player) -> Flow[None]:
        yield from ()
        holder.building_spent = True
        village.announce("razor", player=holder.id, target=target.id)
        kill(village, {target.id: "barber"} if target.wolf else {target.id: "barber", holder.id: "remorse"})
