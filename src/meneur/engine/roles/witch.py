"""The witch is shown who is bitten, and may use the village's two potions: one heals, the other kills."""

from meneur.engine.mechanics.asking import ask_player, ids
from meneur.engine.mechanics.bites import bite_lands, bitten, spare_lives
from meneur.engine.mechanics.circle import may_harm
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Witch(Card):
    name = "witch"

    def on_inherited(self, village: Village, heir: Player) -> None:
        if village.settings.servant_refills_potions:
            village.potions = ["life", "death"]


def _heal(village: Village, witch: Player) -> Flow[None]:
    victims = bitten(village)
    if village.settings.witch_sees == "dying":
        victims = [
            player for player in victims if bite_lands(village, player) and not spare_lives(village, player)
        ]
    village.tell(witch, "shown_bitten", player=witch.id, players=ids(victims))
    if "life" not in village.potions:
        return
    saved = yield from ask_player(village, "heal", witch, victims, may_pass=True)
    if saved:
        village.potions.remove("life")
        village.tonight.healed += (saved.id,)
        village.tell(witch, "healed", player=witch.id, target=saved.id)


def _poison(village: Village, witch: Player) -> Flow[None]:
    if "death" not in village.potions:
        return
    victim = yield from ask_player(
        village, "poison", witch, may_harm(village, witch, village.living), may_pass=True
    )
    if victim:
        village.potions.remove("death")
        village.tonight.doomed[victim.id] = "poison"
        village.tell(witch, "poisoned", player=witch.id, target=victim.id)


CALL = Call("witch", Witch.name, [_heal, _poison])
