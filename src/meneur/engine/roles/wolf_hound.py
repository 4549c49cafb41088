"""On his first night the wolf-hound chooses his side, for good."""

from meneur.engine.mechanics.asking import ask_option
from meneur.engine.mechanics.calls import could_be_new
from meneur.engine.mechanics.sides import turn
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class WolfHound(Card):
    name = "wolf_hound"


def _undecided(village: Village) -> list[Player]:
    """No curse stops the choice. An infection leaves none to make."""
    hounds = (player for player in village.living if player.power == WolfHound.name)
    return [hound for hound in hounds if not hound.wolf and "side" not in hound.memory]


def _choose_side(village: Village, hound: Player) -> Flow[None]:
    side = yield from ask_option("wolf_hound", hound, ["village", "wolves"], may_pass=False)
    hound.memory["side"] = side or "village"
    village.tell(hound, "chose_side", player=hound.id, option=hound.memory["side"])
    if side == "wolves":
        turn(hound)


CALL = Call(
    "wolf_hound",
    WolfHound.name,
    [_choose_side],
    due=lambda village: could_be_new(village, WolfHound.name),
    wakes=_undecided,
)
