"""On his first night the wolf-hound chooses his side, for good."""

from meneur.engine.mechanics.asking import ask_option
from meneur.engine.mechanics.calls import could_be_new
from meneur.engine.mechanics.powers import has_power, holders
from meneur.engine.mechanics.sides import turn
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class WolfHound(Card):
    name = "wolf_hound"

    def at_dawn(self, village: Village) -> None:
        """A hound whose first night was cursed has missed his choice."""
        if village.cursed:
            for player in village.living:
                if player.power == self.name and not has_power(village, player):
                    player.memory.setdefault("side", "village")


def _undecided(village: Village) -> list[Player]:
    """An infection leaves no choice to make."""
    hounds = holders(village, WolfHound.name)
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
