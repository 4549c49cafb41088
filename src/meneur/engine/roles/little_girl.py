"""The little girl may spy on the pack. If she is caught, she is bitten in its victim's place."""

from meneur.engine.mechanics.asking import offer
from meneur.engine.mechanics.bites import prey, set_pack_victim
from meneur.engine.mechanics.powers import holders
from meneur.engine.mechanics.sides import pack
from meneur.engine.model.hooks import Call, Card, Offer
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


def _could_be_caught(village: Village) -> list[Player]:
    exposed = prey(village, pack(village))
    return [girl for girl in holders(village, LittleGirl.name) if girl in exposed]


class LittleGirl(Card):
    name = "little_girl"
    offers = (Offer("little_girl", ["wolves"], _could_be_caught),)

    def can_be_shielded(self, village: Village) -> bool:
        return village.settings.defender_shields_little_girl


def _spy(village: Village, girl: Player) -> Flow[None]:
    tonight = village.tonight
    if tonight.victim in (None, girl.id) or LittleGirl.name in tonight.secrets:
        return
    if girl in _could_be_caught(village) and (yield from offer("little_girl", None, about=girl)):
        tonight.secrets[LittleGirl.name] = girl.id
        set_pack_victim(village, girl)
        village.confide([*pack(village), girl], "caught", target=girl.id)


CALL = Call("little_girl", LittleGirl.name, [_spy], silent=True)
