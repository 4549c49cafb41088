"""Each night the actor may take a card from the stage, and has its power until the next night.

He borrows the power, never the goal or the fate of the card. As a wolf he acts no more.
"""

from meneur.engine.mechanics.asking import ask_option
from meneur.engine.mechanics.powers import return_borrowed
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Actor(Card):
    name = "actor"
    needs = "stage"

    def at_nightfall(self, village: Village) -> None:
        for player in village.living:
            return_borrowed(player)
        # The village must see the stage as it was for as long as the card could act.
        for card in village.borrowed:
            village.stage.remove(card)
            village.announce("left_the_stage", card=card)
        village.borrowed = ()


def _borrow(village: Village, actor: Player) -> Flow[None]:
    if actor.wolf:
        return
    left = list(village.stage)
    for taken in village.borrowed:
        left.remove(taken)
    card = yield from ask_option("actor", actor, left, may_pass=True)
    if card:
        village.borrowed += (card,)
        actor.power = card
        village.tell(actor, "borrowed", player=actor.id, card=card)


CALL = Call("actor", Actor.name, [_borrow], due=lambda village: bool(village.stage))
