"""Once a game the pyromaniac burns a building down.

If its holder is the pack's victim he lives, and the first wolf to his right dies in the fire.
"""

from collections.abc import Iterable

from meneur.engine.mechanics.asking import ask_player
from meneur.engine.mechanics.circle import first_wolf
from meneur.engine.mechanics.houses import move_out
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Pyromaniac(Card):
    name = "pyromaniac"

    def saves_from_bite(self, village: Village, player: Player) -> bool:
        return player.id == village.tonight.victim and player.id in _ablaze(village)

    def dooms(self, village: Village) -> Iterable[tuple[Player, str]]:
        victim = village.resident(village.tonight.victim)
        if victim and victim.id in _ablaze(village) and (wolf := first_wolf(village, victim, leftward=False)):
            yield wolf, "fire"

    def at_dawn(self, village: Village) -> None:
        for holder in village.living:
            if holder.id in _ablaze(village) and holder.building:
                village.announce("burned", player=holder.id, building=holder.building)
                village.houses.remove(holder.building)
                move_out(holder)


def _ablaze(village: Village) -> tuple[int, ...]:
    holders: tuple[int, ...] = village.tonight.secrets.get(Pyromaniac.name, ())
    return holders


def _set_fire(village: Village, pyromaniac: Player) -> Flow[None]:
    if pyromaniac.memory.get("spent"):
        return
    housed = [player for player in village.living if player.building]
    holder = yield from ask_player(village, "pyromaniac", pyromaniac, housed, may_pass=True)
    if holder:
        pyromaniac.memory["spent"] = True
        village.tonight.secrets[Pyromaniac.name] = (*_ablaze(village), holder.id)
        village.tell(pyromaniac, "set_fire", player=pyromaniac.id, target=holder.id)


CALL = Call("pyromaniac", Pyromaniac.name, [_set_fire], due=lambda village: bool(village.houses))
