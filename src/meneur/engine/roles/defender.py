"""Each night the defender shields a player from bites, never the same one two nights running."""

from meneur.engine.mechanics.asking import ask_player
from meneur.engine.model.hooks import Call, Card, Note
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Defender(Card):
    name = "defender"

    def notes(self, village: Village, holder: Player) -> list[Note]:
        recent = holder.memory.get("night", -2) >= village.day - (village.hour == "night")
        return [Note("last_shielded", {"target": holder.memory["ward"]})] if recent else []


def _shield(village: Village, defender: Player) -> Flow[None]:
    memory = defender.memory
    among = village.living
    if memory.get("night") == village.day - 1 and not village.settings.defender_may_repeat:
        last = memory["ward"]
        among = [player for player in among if player.id != last]
    ward = yield from ask_player(village, "defender", defender, among)
    if ward:
        memory["night"], memory["ward"] = village.day, ward.id
        village.tonight.shielded += (ward.id,)
        village.tell(defender, "shielded", player=defender.id, target=ward.id)


CALL = Call("defender", Defender.name, [_shield])
