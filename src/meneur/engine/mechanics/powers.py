"""Who has a card's power, the curse that takes it away, and cards that change hands."""

from meneur.engine.model.state import Player, Village


def has_power(village: Village, player: Player) -> bool:
    return not village.cursed or player.wolf or village.card_of(player).curse_proof


def holders(village: Village, card: str) -> list[Player]:
    """The living who can use this card's power now, in seat order."""
    if village.cursed:
        return [player for player in village.living if player.power == card and has_power(village, player)]
    return [player for player in village.living if player.power == card]


def unspent(village: Village, card: str) -> list[Player]:
    return [player for player in holders(village, card) if not player.memory.get("spent")]


def give_card(village: Village, player: Player, card: str) -> None:
    """The card is his, with its powers as new. An infection stays."""
    player.card = player.power = card
    player.memory = {}
    player.shown = None
    player.turned = False
    player.wolf = player.infected or village.card_of(player).wolf


def return_borrowed(player: Player) -> None:
    if player.power != player.card:
        player.power = player.card
        player.memory = {}


def show_face_up_cards(village: Village) -> None:
    for card in village.world.book.face_up:
        for player in village.living:
            if player.card == card and player.shown is None:
                player.shown = card
                village.announce("face_up", player=player.id, card=card)


def bring_curse(village: Village) -> None:
    village.curse_due = village.settings.elder_curse != "none"


def let_curse_fall(village: Village, lasting: str) -> None:
    """A curse that is due falls now, if it is of the sort that lasts this long ("game" or "night")."""
    if village.curse_due and village.settings.elder_curse == lasting:
        village.curse_due = False
        village.cursed = True
        # With hidden cards, to announce it would say who died.
        (village.announce if village.settings.reveal_cards else village.note)("cursed", option=lasting)


def lift_night_curse(village: Village) -> None:
    if village.settings.elder_curse == "night":
        village.cursed = False
