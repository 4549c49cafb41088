"""Offices, houses, revolt and the roads."""

from collections.abc import Sequence
from statistics import fmean

from meneur.bots.common_knowledge import CommonKnowledge
from meneur.bots.mind import Mind
from meneur.bots.plays import BUILDING_WORTH
from meneur.engine.mechanics.houses import BAILIFF, FARM
from meneur.engine.model.questions import Answer, Pair, Question


def _favourite(mind: Mind, among: Sequence[int]) -> int:
    """A friend whom others could vote for too. To vote for oneself only scatters the votes."""
    hostility, lot, chances = mind.hostility, mind.common.lot(), mind.hearsay.chances

    def merit(player: int) -> float:
        own = -1.0 if mind.pack else chances[player]
        return 0.06 * lot[player] - (own if player == mind.me else max(-1, hostility[player]))

    return mind.best(among, merit, whim=0 if mind.pack else 0.02)


def elect(mind: Mind, question: Question) -> Answer:
    return _favourite(mind, question.players)


def house(mind: Mind, question: Question) -> Answer:
    """The best building to the best friend."""
    player = _favourite(mind, question.players)
    left = [pair.option for pair in question.pairs if pair.player == player] or question.options
    return Pair(max(left, key=lambda building: BUILDING_WORTH.get(building, 0)), player)


def _homeless(mind: Mind) -> list[int]:
    return [player for player in mind.living if mind.common.seats[player].building is None]


def evict(mind: Mind, question: Question) -> Answer:
    """To turn out an enemy, or to hand a spent building, with its power fresh, to a friend."""
    homeless, hostility = _homeless(mind), mind.hostility
    if mind.pack and not any(player in mind.pack for player in homeless):
        return None
    enemy = mind.worst_enemy(question.players)
    if hostility[enemy] > (0 if mind.pack else 1.7 * mind.usual_suspicion):
        return enemy
    spent = [p for p in question.players if mind.common.seats[p].building_spent and hostility[p] >= 0]
    return mind.worst_enemy(spent) if spent and homeless else None


def consent(mind: Mind, question: Question) -> Answer:
    assert question.about is not None
    hostility = mind.hostility[question.about]
    if mind.pack or mind.common.seats[question.about].building_spent:
        return hostility >= 0
    return hostility > 1.3 * mind.usual_suspicion


def revolt(mind: Mind, question: Question) -> Answer:
    """When those in power look worse than those who would replace them."""
    seats, captain = mind.common.seats, mind.common.village.captain
    rulers = [p for p in mind.living if seats[p].building in (FARM, BAILIFF) or p == captain]
    if not rulers:
        return False

    def enmity(players: Sequence[int]) -> float:
        return fmean(max(-1.0 if mind.pack else 0.0, mind.hostility[player]) for player in players)

    return enmity(rulers) > enmity(_homeless(mind))


def exile(mind: Mind, question: Question) -> Answer:
    """An enemy; but not one who says that he is the elder, whose death would curse the village."""
    hostility, lot, cards = mind.hostility, mind.common.lot(), mind.hearsay.cards

    def relief(player: int) -> float:
        cursing = not mind.pack and cards.get(player) == "elder"
        return hostility[player] + 0.04 * lot[player] - 0.2 * cursing

    return mind.best(question.players, relief, whim=0 if mind.pack else 0.02)


def desert(mind: Mind, question: Question) -> Answer:
    """He stays if he expects to win here. Else he goes where his side looks strongest."""
    if mind.pack:
        stays = 3 * len(mind.pack) >= len(mind.living)
    elif mind.goal == "village":
        stays = mind.common.wolves < 1.5 and len(mind.living) >= 4 and max(mind.suspicion.values()) > 0.6
    else:
        stays = True
    if stays or mind.view.card == "elder":
        return False
    public = mind.view.public
    refuges = [CommonKnowledge(public, other) for other in public.villages if other.name in question.options]
    if not refuges:
        return False
    pick = max if mind.pack else min
    return pick(refuges, key=lambda common: common.wolves / max(1, len(common.living))).village.name
