"""Eaten by the pack or the big bad wolf, the knight rusts the first wolf to his left, who dies of it."""

from collections.abc import Iterable

from meneur.engine.mechanics.circle import first_wolf
from meneur.engine.mechanics.deaths import kill
from meneur.engine.model.hooks import Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Knight(Card):
    name = "knight"

    def last_act(self, village: Village, dead: Player) -> Flow[None]:
        yield from ()
        if dead.cause in ("wolves", "big_bad_wolf") and (wolf := first_wolf(village, dead, leftward=True)):
            wolf.rusted = True
            village.note("rusted", player=dead.id, target=wolf.id)

    def dooms(self, village: Village) -> Iterable[tuple[Player, str]]:
        return [(player, "rust") for player in village.living if player.rusted]

    def at_dusk(self, village: Village) -> None:
        if village.settings.rust_kills == "dusk":
            kill(village, {player.id: cause for player, cause in self.dooms(village)})
