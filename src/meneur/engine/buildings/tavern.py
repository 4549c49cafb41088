"""The innkeeper votes first and alone, and is safe from bites and ballots until his vote condemns someone."""

from meneur.engine.mechanics.asking import ask_player
from meneur.engine.mechanics.circle import may_harm, others
from meneur.engine.mechanics.houses import living_in
from meneur.engine.mechanics.votes import hanging_voters
from meneur.engine.model.hooks import Building
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Tavern(Building):
    name = "tavern"
    gives_immunity = True

    def before_hanging(self, village: Village, holder: Player) -> Flow[None]:
        if not holder.immune or holder not in hanging_voters(village):
            return
        named = yield from ask_player(
            village, "tavern", holder, may_harm(village, holder, others(village, holder))
        )
        if named:
            assert village.hanging is not None
            votes = village.settings.captain_votes if village.captain == holder.id else 1
            village.hanging.head_start += (named.id,) * votes
            village.today.named_early += ((holder.id, named.id),)
            village.announce("innkeeper_voted", player=holder.id, target=named.id)

    def on_condemned(self, village: Village, condemned: Player) -> None:
        for holder in living_in(village, self.name):
            if holder.immune and (holder.id, condemned.id) in village.today.named_early:
                holder.immune = False
                holder.building_spent = True
                village.announce("immunity_lost", player=holder.id)
