"""Each night the piper charms two more players. He wins alone once all the others are under his own charm."""

from meneur.engine.mechanics.asking import ask_players, ids
from meneur.engine.mechanics.meetings import meeting
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Piper(Card):
    name = "piper"
    curse_proof = True

    def goal(self, holder: Player) -> str:
        return "wolves" if holder.wolf else self.name

    def victors(self, village: Village) -> list[Player]:
        pipers = [player for player in village.living if player.card == self.name and _plays(village, player)]
        return [piper for piper in pipers if not _uncharmed(village, piper)]


def _plays(village: Village, piper: Player) -> bool:
    return not piper.wolf or village.settings.infected_piper_charms


def _uncharmed(village: Village, piper: Player) -> list[Player]:
    return [player for player in village.living if player is not piper and piper.id not in player.charmed_by]


def _charm(village: Village, piper: Player) -> Flow[None]:
    if not _plays(village, piper):
        return
    settings = village.settings
    among = _uncharmed(village, piper)
    charmed = yield from ask_players(
        village, "piper", piper, among, settings.piper_charms, or_fewer=settings.piper_may_pass
    )
    for player in charmed:
        player.charmed_by += (piper.id,)
    if charmed:
        village.tell(piper, "charmed", player=piper.id, players=ids(charmed))


def _all_charmed(village: Village) -> list[Player]:
    return [player for player in village.living if player.charmed_by]


CALL = Call("piper", Piper.name, [_charm])
CHARMED = Call("charmed", Piper.name, wakes=_all_charmed, together=meeting("charmed_met"))
