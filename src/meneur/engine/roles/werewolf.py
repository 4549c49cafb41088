"""Each night every wolf in the village wakes, whatever his card, and the pack names one player to bite."""

from meneur.engine.mechanics.asking import ids
from meneur.engine.mechanics.bites import prey, set_pack_victim
from meneur.engine.mechanics.meetings import meeting
from meneur.engine.mechanics.sides import pack
from meneur.engine.mechanics.votes import decide
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow, Poll, Question
from meneur.engine.model.state import Player, Village

_AS_EQUALS = Poll()


class Werewolf(Card):
    name = "werewolf"
    wolf = True


def _hunt(village: Village, _: Player) -> Flow[None]:
    wolves = pack(village)
    choices = ids(prey(village, wolves))
    if not choices:
        return
    may_pass = village.settings.wolves_may_pass
    question = Question("wolves", "player", ids(wolves), choices, may_pass, _AS_EQUALS)
    victim = yield from decide(village, question, tie_passes=may_pass)
    if victim is not None:
        set_pack_victim(village, village.world.players[victim])
        village.confide(wolves, "pack_chose", target=victim)


CALL = Call("wolves", None, [_hunt], wakes=pack, together=meeting("pack_met"), as_one=True)
