"""The baker may glance about as the wolves go back to sleep."""

from meneur.engine.mechanics.houses import living_in
from meneur.engine.model.hooks import Building, Call
from meneur.engine.model.state import Player, Village


class Bakery(Building):
    name = "bakery"


def _bakers(village: Village) -> list[Player]:
    return living_in(village, Bakery.name)


CALL = Call(
    "baker", None, due=lambda village: village.has_buildings and bool(_bakers(village)), wakes=_bakers
)
