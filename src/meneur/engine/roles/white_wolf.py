"""The white wolf hunts with the pack, may bite another wolf every other night, and wins alone."""

from meneur.engine.mechanics.asking import ask_player
from meneur.engine.mechanics.bites import unbitten
from meneur.engine.mechanics.circle import may_harm
from meneur.engine.mechanics.sides import pack
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class WhiteWolf(Card):
    name = "white_wolf"
    wolf = True

    def goal(self, holder: Player) -> str:
        return self.name

    def victors(self, village: Village) -> list[Player]:
        return village.living if all(player.card == self.name for player in village.living) else []


def _is_his_night(village: Village) -> bool:
    since = village.day - village.settings.white_wolf_first_night
    return since >= 0 and since % village.settings.white_wolf_every == 0


def _betray(village: Village, wolf: Player) -> Flow[None]:
    exposed = [other for other in pack(village) if other is not wolf and not other.immune]
    among = may_harm(village, wolf, unbitten(village, exposed))
    victim = yield from ask_player(village, "white_wolf", wolf, among, may_pass=True)
    if victim:
        village.tonight.bites[victim.id] = "white_wolf"
        village.tell(wolf, "bit", player=wolf.id, target=victim.id)


CALL = Call("white_wolf", WhiteWolf.name, [_betray], due=_is_his_night)
