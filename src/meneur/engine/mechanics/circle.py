"""Who sits where, and who can be named."""

from collections.abc import Iterator

from meneur.engine.model.state import Player, Village


def circle(village: Village) -> list[Player]:
    """The living whom a question can name: all but an expelled captain. Do not change the list."""
    expelled = village.today.expelled
    if expelled is None:
        return village.living
    return [player for player in village.living if player.id != expelled]


def others(village: Village, player: Player) -> list[Player]:
    return [other for other in circle(village) if other is not player]


def may_harm(village: Village, player: Player, among: list[Player]) -> list[Player]:
    """Those of `among` that he may name to their harm: a lover spares the other."""
    if player.lover is None or not village.settings.lovers_spare_each_other:
        return among
    return [other for other in among if other.id != player.lover]


def going_round(village: Village, player: Player, *, leftward: bool) -> Iterator[Player]:
    """The other living players, nearest first. He may be dead himself."""
    at = village.seats.index(player.id)
    seats = village.seats[at + 1 :] + village.seats[:at]
    everyone = (village.world.players[seat] for seat in (seats if leftward else reversed(seats)))
    return (other for other in everyone if other.alive)


def neighbours(village: Village, player: Player) -> list[Player]:
    nearest = (next(going_round(village, player, leftward=side), None) for side in (True, False))
    return [other for other in nearest if other is not None]


def first_wolf(village: Village, player: Player, *, leftward: bool) -> Player | None:
    return next((other for other in going_round(village, player, leftward=leftward) if other.wolf), None)
