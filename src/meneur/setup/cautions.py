"""What to tell an organiser whose plan is far from the usual. None of it stops a deal."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from meneur.engine.model.setup import ClubCard
from meneur.engine.table import CLUB_PREFIX
from meneur.setup.decks import usual_wolves
from meneur.setup.plans import Plan, VillagePlan
from meneur.setup.splits import FEWEST_CLUB_SEATS, TWO_VILLAGES_FROM

_CLASSIC_SEATS = range(8, 19)
_SEVERAL_IN_THE_BOX = {"villager", "werewolf", "sister", "brother"}


@dataclass(frozen=True, slots=True)
class Caution:
    """Worded by `words(caution.key, **caution.values)`."""

    key: str
    values: Mapping[str, str | int]
    village: int | None = None  # its index; None if it is about the whole game


_Found = Iterator[tuple[str, dict[str, int]]]


def warnings(plan: Plan, club_cards: Sequence[ClubCard] = ()) -> list[Caution]:
    found = [Caution(f"setup.warning.{key}", values) for key, values in _of_the_split(plan)]
    for at, village in enumerate(plan.villages):
        for key, values in (*_of_the_cards(village, club_cards), *_of_the_buildings(village)):
            found.append(Caution(f"setup.warning.{key}", {"village": village.name, **values}, at))
    return found


def _of_the_split(plan: Plan) -> _Found:
    sizes = [village.size for village in plan.villages]
    if len(sizes) > 1:
        if plan.rules != "multivillage":
            yield "classic_in_villages", {}
        if min(sizes) < FEWEST_CLUB_SEATS:
            yield "small_village", {"size": min(sizes), "fewest": FEWEST_CLUB_SEATS}
        if max(sizes) >= 2 * min(sizes):
            yield "uneven", {"small": min(sizes), "large": max(sizes)}
    elif plan.rules == "multivillage":
        yield "lone_village", {"fewest": TWO_VILLAGES_FROM}
    elif plan.players not in _CLASSIC_SEATS:
        yield "turnout", {"size": plan.players, "fewest": _CLASSIC_SEATS[0], "most": _CLASSIC_SEATS[-1]}


def _of_the_cards(village: VillagePlan, club_cards: Sequence[ClubCard]) -> _Found:
    wolves, usual = village.wolves(club_cards), usual_wolves(village.size)
    if not wolves:
        yield "no_wolf", {}
    elif wolves * 3 < usual * 2:
        yield "few_wolves", {"count": wolves, "size": village.size, "usual": usual}
    elif wolves * 3 > village.size:
        yield "many_wolves", {"count": wolves, "size": village.size, "usual": usual}
    for sibling in ("sister", "brother"):
        if village.cards.get(sibling) == 1:
            yield f"lone_{sibling}", {}
    doubled = sum(
        count > 1 and card not in _SEVERAL_IN_THE_BOX and not card.startswith(CLUB_PREFIX)
        for card, count in village.cards.items()
    )
    if doubled:
        yield "doubled", {"count": doubled}


def _of_the_buildings(village: VillagePlan) -> _Found:
    if not any(village.buildings.values()):
        if village.cards.get("pyromaniac"):
            yield "nothing_to_burn", {}
        return
    for needed in ("farm", "bailiff"):
        if not village.buildings.get(needed):
            yield f"no_{needed}", {}
    if sum(village.buildings.values()) >= village.size:
        yield "no_vagabond", {}
