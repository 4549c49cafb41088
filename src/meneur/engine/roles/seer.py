"""Each night the seer learns another player's card."""

from meneur.engine.mechanics.asking import ask_player, show
from meneur.engine.mechanics.circle import others
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Seer(Card):
    name = "seer"

    def at_daybreak(self, village: Village) -> None:
        for kind, vision in village.tonight.secrets.get(self.name, ()):
            village.announce(f"seer_{kind}", **vision)


def _look(village: Village, seer: Player) -> Flow[None]:
    seen = yield from ask_player(village, "seer", seer, others(village, seer))
    if seen is None:
        return
    if village.settings.seer_sees == "card":
        kind, vision = "saw", {"card": seen.card}
    else:
        kind, vision = "saw_side", {"option": "wolves" if seen.wolf else "village"}
    village.tell(seer, kind, player=seer.id, target=seen.id, **vision)
    if village.settings.seer_is_talkative:
        village.tonight.secrets.setdefault(Seer.name, []).append((kind, vision))
    yield from show(village, seer)


CALL = Call("seer", Seer.name, [_look])
