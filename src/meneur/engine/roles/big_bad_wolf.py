"""The big bad wolf bites a second victim, until a wolf has died in the village where he is."""

from meneur.engine.mechanics.asking import ask_player
from meneur.engine.mechanics.bites import prey, unbitten
from meneur.engine.model.hooks import Call, Card, Note
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class BigBadWolf(Card):
    name = "big_bad_wolf"
    wolf = True

    def notes(self, village: Village, holder: Player) -> list[Note]:
        return [Note("tired")] if _is_tired(village) else []


def _is_tired(village: Village) -> bool:
    heard_of_one = village.wolf_died_elsewhere and village.settings.big_bad_wolf_counts == "game"
    return (village.wolf_died or heard_of_one) and village.settings.big_bad_wolf_tires


def _bite_again(village: Village, wolf: Player) -> Flow[None]:
    if _is_tired(village):
        return
    among = unbitten(village, prey(village, [wolf]))
    victim = yield from ask_player(
        village, "big_bad_wolf", wolf, among, may_pass=village.settings.wolves_may_pass
    )
    if victim:
        village.tonight.bites[victim.id] = "big_bad_wolf"
        village.tell(wolf, "bit", player=wolf.id, target=victim.id)


CALL = Call("big_bad_wolf", BigBadWolf.name, [_bite_again])
