"""Once, the confessor may learn another player's card, in private."""

from meneur.engine.mechanics.asking import day_power, show
from meneur.engine.mechanics.circle import others
from meneur.engine.model.hooks import Building
from meneur.engine.model.questions import Flow, Question
from meneur.engine.model.state import Player, Village


class Church(Building):
    name = "church"

    def day_power(self, village: Village, holder: Player) -> Question | None:
        return day_power("church", holder, others(village, holder))

    def use(self, village: Village, holder: Player, target: Player) -> Flow[None]:
        holder.building_spent = True
        village.announce("confession", player=holder.id, target=target.id)
        village.tell(holder, "confessed", player=holder.id, target=target.id, card=target.card)
        yield from show(village, holder)
