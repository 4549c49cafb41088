"""Leaving one village and entering another."""

from meneur.engine.mechanics.houses import move_out
from meneur.engine.model.state import Player, Village


def give_up_posts(village: Village, player: Player) -> None:
    """Neither a building nor an office travels."""
    move_out(player)
    if village.captain == player.id:
        village.captain = None
        village.handing_on = False


def welcome(village: Village, player: Player) -> None:
    """He now lives here. The caller finds him a chair."""
    player.village = village.index
    village.today.newcomers += (player.id,)
    village.today.to_hand_over += (player.id,)
    if village.card_of(player).face_up:
        player.shown = None  # so that it is shown again here
