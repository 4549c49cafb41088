"""How a turnout is shared between villages, and which buildings they get."""

from collections.abc import Sequence

from meneur.engine.model.errors import Invalid
from meneur.engine.table import FEWEST_SEATS, MOST_SEATS, MOST_VILLAGES

FEWEST_CLUB_SEATS = 12  # below this, the MultiVillage deck has nothing left to cut
TWO_VILLAGES_FROM = 24
THREE_VILLAGES_FROM = 45

VILLAGE_NAMES = {1: ("Thiercelieux",), 2: ("Amont", "Aval"), 3: ("Amont", "Bourg", "Aval")}


def usual_villages(players: int) -> int:
    return 1 if players < TWO_VILLAGES_FROM else 2 if players < THREE_VILLAGES_FROM else 3


def split(players: int, villages: int) -> tuple[int, ...]:
    """The size of each village. An odd player goes to the first."""
    _check_count(villages)
    if villages == 1:
        return (players,)
    if villages == 2:
        return (players - players // 2, players // 2)
    centre = min(round(0.4 * players), MOST_SEATS)
    # The centre gives up its lead before a side becomes too small to be dealt.
    for floor in (FEWEST_CLUB_SEATS, FEWEST_SEATS):
        if players >= 3 * floor:
            centre = min(centre, players - 2 * floor)
            break
    first, last = split(players - centre, 2)
    return (first, centre, last)


def check_split(players: int, sizes: Sequence[int]) -> None:
    _check_count(len(sizes))
    if players < FEWEST_SEATS:
        raise Invalid("setup.error.too_few_players", count=players, fewest=FEWEST_SEATS)
    if players > MOST_SEATS * MOST_VILLAGES:
        raise Invalid("setup.error.too_many_players", count=players, most=MOST_SEATS * MOST_VILLAGES)
    if sum(sizes) != players:
        raise Invalid("setup.error.sizes", seats=sum(sizes), players=players)
    for size in sizes:
        if not FEWEST_SEATS <= size <= MOST_SEATS:
            raise Invalid("setup.error.village_size", size=size, fewest=FEWEST_SEATS, most=MOST_SEATS)


def _check_count(villages: int) -> None:
    if not 1 <= villages <= MOST_VILLAGES:
        raise Invalid("setup.error.villages", villages=villages, most=MOST_VILLAGES)


def usual_buildings(seats: int) -> dict[str, int]:
    farms = 7 if seats >= 20 else round(0.55 * seats) - 4
    return {"tavern": 1, "barber": 1, "bailiff": 1, "church": 1} | ({"farm": farms} if farms > 0 else {})
