"""The map of the exiles' routes, which `parts/route_map.html` draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, degrees

from meneur.engine.mechanics.houses import FARM
from meneur.engine.mechanics.routes import destination
from meneur.engine.model.settings import EXILES, Settings
from meneur.engine.views import PublicView

# In a picture 360 wide, by the number of villages. All roads are as long, so one arrow fits them all.
_PLACES = {2: ((50, 50), (310, 50)), 3: ((50, 275), (180, 50), (310, 275))}
_ROAD = 260
# Each arrow keeps to its right, in a lane of its own, and the signs of a full road stay a finger apart.
_LANE = {"captain": 8, "council": 24}
_SIGN_AT = {"captain": 92, "council": 138}


@dataclass(frozen=True, slots=True)
class Arrow:
    start: int
    exile: str
    end: int
    turned: int | None  # where else it could lead
    is_used: bool  # a village with no farm may have no council
    angle: int
    lane: int
    sign: tuple[int, int]


@dataclass(frozen=True, slots=True)
class RouteMap:
    names: Sequence[str]
    places: Sequence[tuple[int, int]]
    arrows: Sequence[Arrow]


def route_map(settings: Settings, names: Sequence[str], with_farms: Sequence[bool]) -> RouteMap | None:
    """None for a single village."""
    if len(names) not in _PLACES:
        return None
    places, arrows = _PLACES[len(names)], []
    for start, has_farms in enumerate(with_farms):
        for exile in EXILES:
            end = destination(settings.routes, names, start, exile)
            turned = next((other for other in range(len(names)) if other not in (start, end)), None)
            is_used = exile == "captain" or has_farms or settings.council_without_farms == "everyone"
            origin = complex(*places[start])
            way = (complex(*places[end]) - origin) / _ROAD
            sign = origin + way * complex(_SIGN_AT[exile], _LANE[exile])
            angle, at = round(degrees(atan2(way.imag, way.real))), (round(sign.real), round(sign.imag))
            arrows.append(Arrow(start, exile, end, turned, is_used, angle, _LANE[exile], at))
    return RouteMap(tuple(names), places, tuple(arrows))


def map_of(game: PublicView) -> RouteMap | None:
    villages = game.villages
    with_farms = [FARM in (*v.empty_buildings, *(seat.building for seat in v.seats)) for v in villages]
    return route_map(game.settings, [village.name for village in villages], with_farms)
