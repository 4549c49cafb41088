"""The convoy: the one moment when villages touch. It asks nothing."""

from dataclasses import dataclass

from meneur.engine.mechanics import routes
from meneur.engine.mechanics.amendments import bring_into_force
from meneur.engine.mechanics.calls import share_news, suspect, suspicions
from meneur.engine.mechanics.deaths import show_card, strike
from meneur.engine.mechanics.journeys import give_up_posts, welcome
from meneur.engine.mechanics.powers import let_curse_fall
from meneur.engine.mechanics.victory import verdict
from meneur.engine.model.state import PLAYING, Player, Village, World


@dataclass(frozen=True, slots=True)
class Journey:
    traveller: Player
    origin: Village
    destination: Village
    reason: str  # "captain", "council" or "deserter"


def convoy(world: World) -> None:
    in_play = [village for village in world.villages if village.outcome == PLAYING]
    staying = [village for village in in_play if village.today.desert_to is None]
    if not staying:
        staying = [max(in_play, key=lambda village: len(village.living))]
        staying[0].announce("stayed_after_all")
    refuges = {village: _refuge(village, staying) for village in in_play if village not in staying}
    journeys = [journey for village in in_play for journey in _journeys_from(village, staying, refuges)]

    _set_off(journeys, refuges)
    for journey in journeys:
        if journey.origin.card_of(journey.traveller).dies_on_the_road:
            _die_on_the_road(journey, refuges)
    share_news(world.villages)
    arrivals = [journey for journey in journeys if journey.traveller.alive]
    _spread_suspicion(arrivals)
    for village in in_play:
        _seat_arrivals(village, journeys, arrivals)
    travellers = [journey.traveller for journey in journeys]
    for village in staying:
        for rule in world.book.after_journeys:
            rule.after_journeys(village, travellers)
    bring_into_force(world)
    _open_next_round(world, staying)


def _refuge(village: Village, staying: list[Village]) -> Village:
    return next((other for other in staying if other.index == village.today.desert_to), staying[0])


def _journeys_from(
    village: Village, staying: list[Village], refuges: dict[Village, Village]
) -> list[Journey]:
    if village in refuges:
        return [Journey(player, village, refuges[village], "deserter") for player in village.living]
    today = village.today
    journeys = []
    first = today.captain_exile if today.expelled is None else today.expelled
    for reason, exile in (
        ("captain", village.resident(first)),
        ("council", village.resident(today.council_exile)),
    ):
        if exile is None:
            continue
        destination: Village | None = _route(village, reason)
        if destination in refuges or today.desert_to is not None:
            destination = None
        elif destination not in staying:
            destination = next((other for other in staying if other is not village), None)
        if destination:
            journeys.append(Journey(exile, village, destination, reason))
        else:
            village.announce("stayed_home", player=exile.id)
    return journeys


def _route(village: Village, reason: str) -> Village:
    villages = village.world.villages
    return villages[
        routes.destination(village.settings.routes, [v.name for v in villages], village.index, reason)
    ]


def _set_off(journeys: list[Journey], refuges: dict[Village, Village]) -> None:
    for journey in journeys:
        origin, traveller = journey.origin, journey.traveller
        give_up_posts(origin, traveller)
        origin.announce(
            "departed", player=traveller.id, village=journey.destination.index, option=journey.reason
        )
        origin.note("travelled_as", player=traveller.id, card=traveller.card, answer=traveller.wolf)
    for village, refuge in refuges.items():
        village.outcome = "deserted"
        village.potions = []
        village.announce("ended", outcome=village.outcome)
        for player in village.world.players.values():
            if player.village == village.index and not player.alive:
                player.village = refuge.index


def _die_on_the_road(journey: Journey, refuges: dict[Village, Village]) -> None:
    dead = journey.traveller
    home = refuges.get(journey.origin, journey.origin)
    dead.village = home.index
    strike(home, dead, "road")
    for village in (journey.origin, journey.destination):
        village.announce("died", player=dead.id, cause="road")
    show_card(journey.origin, dead)
    if dead.shown:
        journey.destination.announce("card_shown", player=dead.id, card=dead.card)
    home.card_of(dead).on_death(home, dead)
    let_curse_fall(home, "game")


def _spread_suspicion(arrivals: list[Journey]) -> None:
    # Read for every origin first: a traveller brings only what was suspected before anyone moved.
    origins = dict.fromkeys(journey.origin for journey in arrivals)
    brought = {origin: (suspicions(origin), origin.card_changed_hands) for origin in origins}
    for journey in arrivals:
        cards, changed_hands = brought[journey.origin]
        suspect(journey.destination, cards)
        journey.destination.card_changed_hands |= changed_hands


def _seat_arrivals(village: Village, journeys: list[Journey], arrivals: list[Journey]) -> None:
    """Newcomers take the chairs that have just been left, and then new ones."""
    chairs = [journey.traveller.id for journey in journeys if journey.origin is village]
    for journey in arrivals:
        if journey.destination is village:
            newcomer = journey.traveller
            if chairs:
                village.seats[village.seats.index(chairs.pop(0))] = newcomer.id
            else:
                village.seats.append(newcomer.id)
            welcome(village, newcomer)
            village.announce("arrived", player=newcomer.id, village=journey.origin.index)
    village.seats = [seat for seat in village.seats if seat not in chairs and village.outcome == PLAYING]
    village.count_living()
    today = village.today
    today.expelled = today.desert_to = today.captain_exile = today.council_exile = None


def _open_next_round(world: World, staying: list[Village]) -> None:
    # Each village declares its own outcome as its flow starts again, but the others know of it now.
    going_on = [village.index for village in staying if verdict(village) is None]
    for village in world.villages:
        village.others_in_play = [other.index for other in staying if other is not village]
        village.wolf_died_elsewhere = any(other.wolf_died for other in world.villages if other is not village)
        village.awaits_convoy = any(index != village.index for index in going_on)
