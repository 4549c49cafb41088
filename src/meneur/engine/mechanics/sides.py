"""Wolves, and what each player is playing for."""

from meneur.engine.mechanics.powers import return_borrowed
from meneur.engine.model.state import Player, Village


def pack(village: Village) -> list[Player]:
    return [player for player in village.living if player.wolf]


def infect(player: Player) -> None:
    player.infected = player.wolf = True
    return_borrowed(player)


def turn(player: Player) -> None:
    """His own card makes him a wolf, for good."""
    player.turned = player.wolf = True
    return_borrowed(player)


def goal(village: Village, player: Player) -> str:
    own = village.card_of(player).goal(player)
    if player.lover is None:
        return own
    lover = village.world.players[player.lover]
    return own if village.card_of(lover).goal(lover) == own else "lovers"
