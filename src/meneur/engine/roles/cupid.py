"""On the first night Cupid binds two lovers. Neither outlives the other, and a mixed couple wins alone."""

from collections.abc import Sequence

from meneur.engine.mechanics.asking import ask_players, ids
from meneur.engine.mechanics.calls import first_night
from meneur.engine.mechanics.sides import goal
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Cupid(Card):
    name = "cupid"
    single_village = True

    def victors(self, village: Village) -> list[Player]:
        living = village.living
        together = len(living) == 2 and living[0].lover == living[1].id
        return living if together and goal(village, living[0]) == "lovers" else []

    def shares_win(self, village: Village, holder: Player, winners: Sequence[Player]) -> bool:
        couple = holder.memory.get("couple")
        return bool(village.settings.cupid_wins_with_lovers and couple and set(couple) <= set(ids(winners)))


def _bind(village: Village, cupid: Player) -> Flow[None]:
    aloof = cupid if village.settings.cupid_wins_with_lovers else None
    single = [player for player in village.living if player.lover is None and player is not aloof]
    if len(single) < 2:
        return
    couple = yield from ask_players(village, "cupid", cupid, single, 2)
    if couple:
        couple[0].lover, couple[1].lover = couple[1].id, couple[0].id
        cupid.memory["couple"] = ids(couple)
        village.tell(cupid, "bound", player=cupid.id, players=ids(couple))


def _in_love(village: Village) -> list[Player]:
    return [player for player in village.living if player.lover is not None]


def _meet(village: Village, lovers: list[Player]) -> None:
    for lover in lovers:
        if beloved := village.resident(lover.lover):
            village.tell(lover, "in_love", player=lover.id, target=beloved.id)
            if village.settings.lovers_see_cards:
                village.tell(lover, "saw_lover", player=lover.id, target=beloved.id, card=beloved.card)


CALL = Call("cupid", Cupid.name, [_bind], due=first_night)
LOVERS = Call("lovers", Cupid.name, due=first_night, wakes=_in_love, together=_meet)
