"""The vagabonds' revolt."""

from meneur.engine.flow.steps import run, take_stock
from meneur.engine.flow.vacancies import fill_vacancies
from meneur.engine.mechanics.asking import ids, offer
from meneur.engine.mechanics.houses import BAILIFF, FARM, turn_out, vagabonds
from meneur.engine.mechanics.votes import agree, enfranchised
from meneur.engine.model.hooks import Offer
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Village


def is_on_offer(village: Village) -> bool:
    """An innocent was hanged yesterday, a vagabond died at dawn, and another lives."""
    wronged = village.innocent_hanged_on == village.day - 1 and village.today.vagabond_died
    return wronged and bool(vagabonds(village))


OFFER = Offer("revolt", ["morning"], lambda village: [None] if is_on_offer(village) else [])


def revolt(village: Village) -> Flow[None]:
    if not (yield from run(village, _rise, take_stock)):
        return
    discord = yield from run(village, lambda _: offer("discord", None), take_stock)
    if discord:
        village.announce("discord")
    village.today.housing_by = "gm" if discord else "rebels"
    yield from run(village, fill_vacancies, take_stock)
    village.today.housing_by = None


def _rise(village: Village) -> Flow[bool]:
    if not is_on_offer(village):
        return False
    rebels = vagabonds(village)
    if not (yield from agree(village, "revolt", enfranchised(village, rebels) or rebels, may_pass=True)):
        return False
    village.today.rebels = tuple(ids(rebels))
    captain = village.resident(village.captain)
    ousted = [player for player in village.living if player.building in (FARM, BAILIFF) or player is captain]
    for player in ousted:
        turn_out(village, player)
    village.captain = None
    village.announce("revolted", players=ids(ousted))
    if captain and village.awaits_convoy:
        village.today.expelled = captain.id
        village.announce("expelled", player=captain.id)
    return True
