"""What a correction names must exist, and be here."""

from meneur.engine.model.errors import Illegal, unknown
from meneur.engine.model.state import Player, Village

LONGEST_TEXT = 200


def member(village: Village, player_id: int | None) -> Player:
    player = village.world.players.get(player_id) if player_id is not None else None
    if player is None or (player.village != village.index and player.id not in village.seats):
        raise Illegal("error.correction.player")
    return player


def resident(village: Village, player_id: int | None) -> Player:
    player = member(village, player_id)
    if not player.alive:
        raise Illegal("error.correction.dead", player=player.id)
    return player


def free_name(village: Village, text: str | None, *, of: Player | None = None) -> str:
    name = (text or "").strip()[:LONGEST_TEXT]
    if not name:
        raise Illegal("error.table.no_name")
    if any(p is not of and p.name.casefold() == name.casefold() for p in village.world.players.values()):
        raise Illegal("error.table.name_twice", name=name)
    return name


def playable_card(village: Village, card: str | None) -> str:
    cards = village.world.book.cards
    if card is None or card not in cards:
        raise unknown("card", card, cards)
    if cards[card].single_village and len(village.world.villages) > 1:
        raise Illegal("error.table.single_village", card=card)
    return card
