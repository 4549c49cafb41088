"""The first time that he is condemned, the idiot shows his card and lives, but never votes again."""

from collections.abc import Sequence

from meneur.engine.mechanics.deaths import LEFT, kill
from meneur.engine.mechanics.powers import unspent
from meneur.engine.model.hooks import Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Idiot(Card):
    name = "idiot"

    def reprieve(self, village: Village, condemned: Player) -> Flow[bool]:
        yield from ()
        if condemned not in unspent(village, self.name):
            return False
        condemned.memory["spent"] = condemned.voteless = True
        condemned.shown = condemned.card
        if village.captain == condemned.id:
            village.captain = None
        village.announce("idiot_spared", player=condemned.id)
        return True

    def after_any_death(self, village: Village, dead: Player) -> None:
        # An elder whose card was taken does not act, and the village must not learn what he held.
        if village.unveiled == dead.id and dead.cause != LEFT:
            _follow(village, dead, village.living)

    def after_journeys(self, village: Village, travellers: Sequence[Player]) -> None:
        for traveller in travellers:
            if not traveller.alive and traveller.village == village.index:
                _follow(village, traveller, [player for player in village.living if player not in travellers])


def _follow(village: Village, dead: Player, among: Sequence[Player]) -> None:
    if village.settings.idiot_dies_with_elder and dead.card == "elder":
        kill(village, {player.id: "elder" for player in among if player.shown == Idiot.name})
