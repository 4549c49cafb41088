"""The fox may learn whether a player or one of his neighbours is a wolf. A "no" ends his power."""

from meneur.engine.mechanics.asking import ask_player, show
from meneur.engine.mechanics.circle import neighbours
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Fox(Card):
    name = "fox"


def _sniff(village: Village, fox: Player) -> Flow[None]:
    if fox.memory.get("spent"):
        return
    middle = yield from ask_player(village, "fox", fox, village.living, may_pass=True)
    if middle is None:
        return
    trio = list(dict.fromkeys([middle, *neighbours(village, middle)]))
    found = any(player.wolf for player in trio)
    fox.memory["spent"] = not found and village.settings.fox_loses_power
    village.tell(fox, "sniffed", player=fox.id, target=middle.id, players=[p.id for p in trio], answer=found)
    yield from show(village, fox)


CALL = Call("fox", Fox.name, [_sniff])
