"""From a set-up to the world that it starts: what is refused, and how the rest is laid out."""

from collections import Counter
from collections.abc import Iterable, Mapping

from meneur.engine.catalogue import BUILDINGS, NIGHTS, rulebook
from meneur.engine.mechanics.asking import ids
from meneur.engine.mechanics.houses import move_in
from meneur.engine.mechanics.routes import check_routes
from meneur.engine.model.errors import Invalid, unknown
from meneur.engine.model.hooks import Card
from meneur.engine.model.settings import Settings
from meneur.engine.model.setup import ClubCard, Setup, VillageSetup
from meneur.engine.model.state import Player, Village, World

MOST_VILLAGES = 3
FEWEST_SEATS, MOST_SEATS = 4, 60
CLUB_PREFIX = "club_"


def check(setup: Setup) -> None:
    """Raises `Invalid` unless this table can be played."""
    settings = Settings.of(setup.rules, setup.settings)
    several = len(setup.villages) > 1
    if not 1 <= len(setup.villages) <= MOST_VILLAGES:
        raise Invalid("error.table.villages", most=MOST_VILLAGES)
    if several and settings.captain == "none":
        raise Invalid("error.table.captain_needed")
    _check_distinct("error.table.village_twice", (village.name for village in setup.villages))
    _check_distinct("error.table.name_twice", (s.name for village in setup.villages for s in village.seats))
    check_routes(settings.routes, [village.name for village in setup.villages])
    check_club_cards(setup.club_cards)
    cards = rulebook(settings.night_order, tuple(setup.club_cards)).cards
    for village in setup.villages:
        _check_cards(village, cards, several=several)
        _check_buildings(village)


def _check_distinct(key: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if not name.strip():
            raise Invalid("error.table.no_name")
        if count > 1:
            raise Invalid(key, name=name)


def check_club_cards(designs: Iterable[ClubCard]) -> None:
    _check_distinct("error.table.club_card_twice", (design.id for design in designs))
    calls = ["nightfall", *(call.name for night in NIGHTS.values() for call in night)]
    for design in designs:
        if not design.id.startswith(CLUB_PREFIX) or not design.name.strip():
            raise Invalid("error.table.club_card", word=design.id)
        if design.side not in ("village", "wolves"):
            raise unknown("side", design.side, ("village", "wolves"))
        if design.called_after is not None and design.called_after not in calls:
            raise unknown("call", design.called_after, calls)


def _check_cards(village: VillageSetup, cards: Mapping[str, Card], *, several: bool) -> None:
    seated = [seat.card for seat in village.seats]
    for card in (*seated, *village.spare, *village.stage):
        if card not in cards:
            raise unknown("card", card, cards)
        if several and cards[card].single_village:
            raise Invalid("error.table.single_village", card=card)
    if not FEWEST_SEATS <= len(seated) <= MOST_SEATS:
        raise Invalid(
            "error.table.size", name=village.name, count=len(seated), low=FEWEST_SEATS, high=MOST_SEATS
        )
    wolves = sum(cards[card].wolf for card in seated)
    if wolves in (0, len(seated)):
        raise Invalid("error.table.only_wolves" if wolves else "error.table.no_wolf", name=village.name)
    for card in village.stage:
        if cards[card].wolf:
            raise Invalid("error.table.wolf_on_stage", card=card)
    names = [seat.name for seat in village.seats]
    for name in village.group:
        if name not in names:
            raise unknown("player", name, names)
    if any(cards[card].needs == "group" for card in seated) and not 0 < len(set(village.group)) < len(names):
        raise Invalid("error.table.group", name=village.name)


def _check_buildings(village: VillageSetup) -> None:
    for building, count in Counter(_houses(village)).items():
        if building not in BUILDINGS:
            raise unknown("building", building, BUILDINGS)
        if count > 1 and BUILDINGS[building].unique:
            raise Invalid("error.table.building_twice", name=village.name, building=building)


def _houses(village: VillageSetup) -> list[str]:
    return [seat.building for seat in village.seats if seat.building] + list(village.empty_buildings)


def lay_out(setup: Setup, *, narrated: bool, settings: Settings | None = None) -> World:
    """The world before anything has happened. The set-up must have passed `check`.

    Whoever lays out one table many times may give its `settings`, worked out once.
    """
    settings = settings or Settings.of(setup.rules, setup.settings)
    # Only a GM's correction can bring in a card that was not dealt.
    only = None if narrated else _everything_on_the_table(setup)
    book = rulebook(settings.night_order, tuple(setup.club_cards), only)
    world = World(book, settings, setup.seed, narrated, {}, [], [])
    for table in setup.villages:
        world.villages.append(_seat(world, table, len(setup.villages)))
    return world


def _everything_on_the_table(setup: Setup) -> frozenset[str]:
    names: set[str] = set()
    for village in setup.villages:
        names.update([seat.card for seat in village.seats], village.spare, village.stage, _houses(village))
    return frozenset(names)


def _seat(world: World, table: VillageSetup, villages: int) -> Village:
    index, cards = len(world.villages), world.book.cards
    players = [
        Player(number, seat.name, seat.card, seat.card, index, cards[seat.card].wolf)
        for number, seat in enumerate(table.seats, len(world.players))
    ]
    world.players.update(enumerate(players, len(world.players)))
    houses = _houses(table)
    village = Village(
        world,
        world.settings,
        index,
        table.name,
        seats=ids(players),
        deck=[seat.card for seat in table.seats] + list(table.spare),
        houses=houses,
        has_buildings=bool(houses),
        spare=list(table.spare),
        stage=list(table.stage),
        group=[player.id for player in players if player.name in table.group],
        others_in_play=[other for other in range(villages) if other != index],
        awaits_convoy=villages > 1,
        potions=["life", "death"],
        living=players,
    )
    if houses:
        for player, seat in zip(players, table.seats, strict=True):
            if seat.building:
                move_in(village, player, seat.building)
    return village
