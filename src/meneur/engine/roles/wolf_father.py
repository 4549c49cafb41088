"""Once a game the wolf father may infect the pack's victim, who becomes a wolf instead of being bitten.

It fails on a player with a spare life. There is at most one attempt a night.
"""

from meneur.engine.mechanics.asking import offer
from meneur.engine.mechanics.bites import set_pack_victim, spare_lives
from meneur.engine.mechanics.calls import first_night
from meneur.engine.mechanics.powers import unspent
from meneur.engine.mechanics.sides import infect, pack
from meneur.engine.model.hooks import Call, Card, Offer
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


def _could_sign(village: Village) -> list[Player]:
    """In the published order he has a call of his own, and needs no sign."""
    return unspent(village, WolfFather.name) if village.settings.night_order == "club" else []


class WolfFather(Card):
    name = "wolf_father"
    wolf = True
    offers = (Offer("infect", ["wolves"], _could_sign),)


def _infect(village: Village, father: Player) -> Flow[None]:
    victim = village.resident(village.tonight.victim)
    if (
        victim is None
        or victim.wolf
        or father.memory.get("spent")
        or WolfFather.name in village.tonight.secrets
    ):
        return
    if not (yield from offer("infect", father, about=victim)):
        return
    father.memory["spent"] = village.tonight.secrets[WolfFather.name] = True
    if spare_lives(village, victim):
        village.note("infection_failed", player=father.id, target=victim.id)
        return
    set_pack_victim(village, None)
    infect(victim)
    village.confide(pack(village), "infected", target=victim.id)


SIGN = Call("wolf_father_sign", WolfFather.name, due=first_night)
WITH_THE_PACK = Call("infect", WolfFather.name, [_infect], silent=True)
CALL = Call("wolf_father", WolfFather.name, [_infect])
