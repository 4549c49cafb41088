"""The servant may show her card and secretly take that of the hanged player, with its powers as new."""

from meneur.engine.mechanics.calls import count_as_gone, cover_for
from meneur.engine.mechanics.deaths import HANGING
from meneur.engine.mechanics.powers import give_card, holders, show_face_up_cards
from meneur.engine.model.hooks import Card, Offer
from meneur.engine.model.questions import Flow, Question
from meneur.engine.model.state import Player, Village


def _devoted(village: Village) -> list[Player]:
    return [servant for servant in holders(village, Servant.name) if servant.lover is None]


class Servant(Card):
    name = "servant"
    offers = (Offer("servant", ["hanging", "runoff", "tie"], _devoted),)

    def claims_card(self, village: Village, dead: Player) -> Flow[bool]:
        if dead.cause != HANGING and village.settings.servant_takes == "hanged":
            return False
        servants = _devoted(village)
        for servant in servants:
            taken = yield Question("servant", "player", [servant.id], [dead.id], may_pass=True, secret=True)
            if taken is not None:
                _take_over(village, servant, dead)
                return True
        if not servants:
            yield from cover_for(village, self.name, "servant")
        return False


def _take_over(village: Village, servant: Player, dead: Player) -> None:
    village.announce("servant_took", player=servant.id, target=dead.id)
    count_as_gone(village, servant.card)
    give_card(village, servant, dead.card)
    servant.charmed_by = ()
    village.handing_on |= village.captain == servant.id
    village.card_changed_hands = True
    village.tell(servant, "inherited", player=servant.id, card=dead.card)
    village.card_of(servant).on_inherited(village, servant)
    show_face_up_cards(village)
