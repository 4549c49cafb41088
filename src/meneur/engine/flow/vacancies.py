"""Filling the bailiff's house, the other buildings, and the captain's office."""

from meneur.engine.mechanics.asking import ids
from meneur.engine.mechanics.circle import circle
from meneur.engine.mechanics.houses import BAILIFF, empty_houses, living_in, move_in, vagabonds
from meneur.engine.mechanics.votes import assembly, council, day_poll, decide, elect, enfranchised
from meneur.engine.model.questions import Flow, Question
from meneur.engine.model.state import Player, Village


def fill_vacancies(village: Village) -> Flow[None]:
    if BAILIFF in village.houses:
        yield from _elect_bailiff(village)
        yield from _give_out_houses(village)
    if village.captain is None and village.day > 0 and village.settings.captain != "none":
        yield from elect_captain(village)


def _eligible(village: Village) -> list[Player]:
    return [player for player in vagabonds(village) if player.id not in village.today.unhoused]


def _rebels(village: Village) -> list[Player]:
    return enfranchised(village, [player for player in circle(village) if player.id in village.today.rebels])


def _house(village: Village, player: Player, building: str) -> None:
    move_in(village, player, building)
    village.announce("housed", player=player.id, building=building)


def _elect_bailiff(village: Village) -> Flow[None]:
    if living_in(village, BAILIFF):
        return
    match village.today.housing_by:
        case "rebels":
            voters = _rebels(village)
        case "gm":
            voters = []
        case _:
            voters = council(village) or assembly(village)
    if bailiff := (yield from elect(village, "bailiff", voters, _eligible(village))):
        _house(village, bailiff, BAILIFF)


def _give_out_houses(village: Village) -> Flow[None]:
    bailiffs = living_in(village, BAILIFF)
    while bailiffs and (empty := empty_houses(village)) and (eligible := _eligible(village)):
        voters = (village.today.housing_by == "rebels" and _rebels(village)) or bailiffs
        options = list(dict.fromkeys(empty))
        question = Question("house", "pair", ids(voters), ids(eligible), False, day_poll(village), options)
        given = yield from decide(village, question)
        if given is None:
            return
        _house(village, village.world.players[given.player], given.option)


def elect_captain(village: Village) -> Flow[None]:
    def may_stand(players: list[Player]) -> list[Player]:
        return [player for player in players if player.id not in village.today.newcomers]

    voters = council(village)
    candidates = may_stand(voters)
    if not candidates:
        voters = assembly(village)
        able = [player for player in circle(village) if not player.voteless] or circle(village)
        candidates = may_stand(able) or able
    if captain := (yield from elect(village, "election", voters, candidates)):
        village.captain = captain.id
        village.announce("elected", player=captain.id)
