"""A club's own card: a plain member of its side, for whom the GM may note a target each night."""

from meneur.engine.mechanics.asking import ask_player
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.setup import ClubCard
from meneur.engine.model.state import Player, Village


class Homemade(Card):
    def __init__(self, design: ClubCard) -> None:
        self.name = design.id
        self.wolf = design.side == "wolves"
        self.call = Call(design.id, design.id, [_note_target])


def _note_target(village: Village, holder: Player) -> Flow[None]:
    if not village.world.narrated:
        return  # nobody is there to apply its effect
    target = yield from ask_player(village, "club_card", holder, village.living, may_pass=True)
    if target:
        village.tell(holder, "club_card_named", player=holder.id, target=target.id, card=holder.power)
