"""The bailiff gives out empty buildings. Once a day he may ask the farmers to evict a holder."""

from meneur.engine.mechanics.asking import day_power
from meneur.engine.mechanics.circle import others
from meneur.engine.mechanics.houses import BAILIFF, turn_out
from meneur.engine.mechanics.votes import agree, council
from meneur.engine.model.hooks import Building
from meneur.engine.model.questions import Flow, Question
from meneur.engine.model.state import Player, Village


class Bailiff(Building):
    name = BAILIFF

    def day_power(self, village: Village, holder: Player) -> Question | None:
        if village.today.eviction_tried or not council(village):
            return None
        spared = (village.captain, *village.today.named_for_eviction)
        housed = [player for player in others(village, holder) if player.building and player.id not in spared]
        return day_power("evict", holder, housed)

    def use(self, village: Village, holder: Player, target: Player) -> Flow[None]:
        village.announce("eviction_asked", player=holder.id, target=target.id)
        consent = yield from agree(village, "consent", council(village), may_pass=False, about=target)
        village.today.eviction_tried = consent or village.settings.eviction == "one_attempt"
        village.today.named_for_eviction += (target.id,)
        village.announce(
            "evicted" if consent else "eviction_refused", target=target.id, building=target.building
        )
        if consent:
            turn_out(village, target)
