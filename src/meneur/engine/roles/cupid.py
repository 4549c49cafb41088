"""On the first night Cupid binds two lovers. Neither outlives the other, and a mixed couple wins alone.

An actor who takes the card binds two players on that night, whichever it is.
"""

from collections.abc import Sequence

from meneur.engine.mechanics.asking import ask_players, ids
from meneur.engine.mechanics.calls import first_night
from meneur.engine.mechanics.circle import others
from meneur.engine.mechanics.powers import holders
from meneur.engine.mechanics.sides import goal
from meneur.engine.model import editions
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Cupid(Card):
    name = "cupid"
    single_village = True

    def victors(self, village: Village) -> list[Player]:
        living = village.living
        if len(living) == 3 and village.world.edition >= editions.SLIPS:
            living = [player for player in living if not self._stands_by(village, player)]
        together = len(living) == 2 and living[0].lover == living[1].id
        return living if together and goal(village, living[0]) == "lovers" else []

    def _stands_by(self, village: Village, player: Player) -> bool:
        """Whether he is a Cupid who would share a win of the two others."""
        return player.card == self.name and self.shares_win(village, player, others(village, player))

    def shares_win(self, village: Village, holder: Player, winners: Sequence[Player]) -> bool:
        couple = holder.memory.get("couple")
        return bool(village.settings.cupid_wins_with_lovers and couple and set(couple) <= set(ids(winners)))


def _is_due(village: Village) -> bool:
    return first_night(village) or (Cupid.name in village.stage and village.world.edition >= editions.SLIPS)


def _archers(village: Village) -> list[Player]:
    return [
        cupid for cupid in holders(village, Cupid.name) if first_night(village) or cupid.card != Cupid.name
    ]


def _bind(village: Village, cupid: Player) -> Flow[None]:
    aloof = cupid if village.settings.cupid_wins_with_lovers else None
    single = [player for player in village.living if player.lover is None and player is not aloof]
    if len(single) < 2:
        return
    couple = yield from ask_players(village, "cupid", cupid, single, 2)
    if couple:
        couple[0].lover, couple[1].lover = couple[1].id, couple[0].id
        cupid.memory["couple"] = ids(couple)
        village.tonight.secrets.setdefault(Cupid.name, []).extend(ids(couple))
        village.tell(cupid, "bound", player=cupid.id, players=ids(couple))


def _newly_in_love(village: Village) -> list[Player]:
    bound = village.tonight.secrets.get(Cupid.name, ())
    return [player for player in village.living if player.lover is not None and player.id in bound]


def _meet(village: Village, lovers: list[Player]) -> None:
    for lover in lovers:
        if beloved := village.resident(lover.lover):
            village.tell(lover, "in_love", player=lover.id, target=beloved.id)
            if village.settings.lovers_see_cards:
                village.tell(lover, "saw_lover", player=lover.id, target=beloved.id, card=beloved.card)


CALL = Call("cupid", Cupid.name, [_bind], due=_is_due, wakes=_archers)
LOVERS = Call("lovers", Cupid.name, due=_is_due, wakes=_newly_in_love, together=_meet)
