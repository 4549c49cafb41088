"""Buildings and those who hold them, or hold none."""

from meneur.engine.mechanics.circle import circle
from meneur.engine.model.state import Player, Village

FARM = "farm"
BAILIFF = "bailiff"


def is_vagabond(village: Village, player: Player) -> bool:
    return village.has_buildings and player.building is None


def vagabonds(village: Village) -> list[Player]:
    return [player for player in circle(village) if is_vagabond(village, player)]


def within_reach(village: Village, among: list[Player]) -> list[Player]:
    """Those of `among` that a power aimed at a door can find."""
    if not village.settings.vagabonds_immune:
        return among
    return [player for player in among if not is_vagabond(village, player)]


def living_in(village: Village, building: str) -> list[Player]:
    return [player for player in village.living if player.building == building]


def empty_houses(village: Village) -> list[str]:
    empty = list(village.houses)
    for player in village.living:
        if player.building:
            empty.remove(player.building)
    return empty


def move_in(village: Village, player: Player, building: str) -> None:
    """He has the building, and its power fresh."""
    player.building = building
    player.building_spent = False
    player.immune = village.world.book.buildings[building].gives_immunity


def move_out(player: Player) -> None:
    player.building = None
    player.building_spent = player.immune = False


def turn_out(village: Village, player: Player) -> None:
    """He loses his building, and cannot be housed again today."""
    move_out(player)
    village.today.unhoused += (player.id,)
