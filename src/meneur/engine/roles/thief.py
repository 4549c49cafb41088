"""On the first night the thief may swap his card for a spare one. He must, if they are all wolves."""

from meneur.engine.mechanics.asking import ask_option
from meneur.engine.mechanics.calls import first_night
from meneur.engine.mechanics.powers import give_card
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village


class Thief(Card):
    name = "thief"
    needs = "spare"


def _steal(village: Village, thief: Player) -> Flow[None]:
    cards = village.world.book.cards
    forced = village.settings.thief_must_take_wolf and all(cards[card].wolf for card in village.spare)
    card = yield from ask_option("thief", thief, village.spare, may_pass=not forced)
    if card:
        village.spare.remove(card)
        give_card(village, thief, card)
        village.tell(thief, "stole", player=thief.id, card=card)


CALL = Call("thief", Thief.name, [_steal], due=first_night)
