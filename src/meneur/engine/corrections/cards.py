"""Corrections of who holds which card, and of whose side he is on."""

from dataclasses import dataclass
from typing import Any, Self

from meneur.engine.corrections.checks import member, playable_card, resident
from meneur.engine.flow.night import missed_call
from meneur.engine.mechanics.calls import could_be_here, count_as_back, count_as_gone
from meneur.engine.mechanics.deaths import LEFT, recount_dead_wolves
from meneur.engine.mechanics.powers import give_card, lift_curse_of
from meneur.engine.mechanics.sides import infect
from meneur.engine.model import editions
from meneur.engine.model.commands import Correction
from meneur.engine.model.errors import Illegal, unknown
from meneur.engine.model.state import Player, Village


def expect_a_new_holder(village: Village) -> None:
    """The calls of a holder's first night are made again, tomorrow too if tonight's may have gone by."""
    village.card_changed_hands = village.tonight.card_changed_hands = True
    if village.world.edition >= editions.SLIPS:
        village.tonight.cast_changed = True


def change_card(village: Village, correction: Correction) -> None:
    """He is handed another card, with its powers as new."""
    player, card = resident(village, correction.player), playable_card(village, correction.option)
    _bring_in(village, card)
    give_card(village, player, card)
    village.tell(player, "card_changed", player=player.id, card=card)
    _catch_up_with(village, player)


def record_true_card(village: Village, correction: Correction) -> None:
    """He has held this card all along."""
    player, card = member(village, correction.player), playable_card(village, correction.option)
    if card == player.card:
        raise Illegal("error.correction.same_card", player=player.id, card=card)
    _bring_in(village, card)
    _put_right(village, player, _Role(card, card, {}, turned=False))
    _catch_up_with(village, player)


def swap_cards(village: Village, correction: Correction) -> None:
    """Each has held the other's card all along, so what was done with a card goes with it."""
    one, other = member(village, correction.player), member(village, correction.target)
    if one is other:
        raise Illegal("error.correction.two_players")
    if one.card == other.card:
        raise Illegal("error.correction.same_card", player=one.id, card=one.card)
    for player, role in ((one, _Role.of(other)), (other, _Role.of(one))):
        _put_right(village, player, role)
    swapped = {one.id: other.id, other.id: one.id}
    for player in village.living:
        charmers = (swapped.get(charmer, charmer) for charmer in player.charmed_by)
        player.charmed_by = tuple(charmer for charmer in charmers if charmer != player.id)
    _catch_up_with(village, one, other)


@dataclass(frozen=True, slots=True)
class _Role:
    """A card, and what has been done with it."""

    card: str
    power: str
    memory: dict[str, Any]
    turned: bool

    @classmethod
    def of(cls, player: Player) -> Self:
        # A wound is the player's, and not the card's.
        memory = {key: value for key, value in player.memory.items() if key != "wounds"}
        return cls(player.card, player.power, memory, player.turned)


def _bring_in(village: Village, card: str) -> None:
    if not could_be_here(village, card):
        village.deck.append(card)


def _put_right(village: Village, player: Player, role: _Role) -> None:
    former, shown = player.card, player.shown
    give_card(village, player, role.card)
    player.power, player.memory, player.turned = role.power, role.memory, role.turned
    player.wolf |= role.turned
    village.card_of(player).on_recorded(village, player)
    village.tell(player, "card_recorded", player=player.id, card=role.card, option=former)
    if player.alive:
        return
    if shown:
        player.shown = role.card
        village.announce("true_card_shown", player=player.id, card=role.card)
    if shown and player.id in village.seats:
        count_as_back(village, shown)
        count_as_gone(village, role.card)
    recount_dead_wolves(village)
    lift_curse_of(village, player)
    if _death_could_still_curse(village, player):
        village.card_of(player).on_death(village, player)


def _death_could_still_curse(village: Village, dead: Player) -> bool:
    """Whether his card has acted already, and not so long ago that a curse would be over."""
    if dead.cause == LEFT or (dead.id in village.dying and village.unveiled != dead.id):
        return False
    for event in reversed(village.world.events):
        if event.kind == "servant_took" and event.data["target"] == dead.id:
            return False
        if event.kind in ("died", "found_dead") and event.data["player"] == dead.id:
            return village.settings.elder_curse == "game" or event.day == village.day
    return False


def _catch_up_with(village: Village, *holders: Player) -> None:
    expect_a_new_holder(village)
    if village.hour == "night" and village.world.edition >= editions.SLIPS:
        for holder in holders:
            village.tonight.missed.pop(holder.id, None)
            if call := missed_call(village, holder):
                village.tonight.missed[holder.id] = call.name


def change_side(village: Village, correction: Correction) -> None:
    player = resident(village, correction.player)
    if correction.option == "wolves":
        if not player.wolf:
            infect(player)
    elif correction.option != "village":
        raise unknown("side", correction.option, ("village", "wolves"))
    elif village.card_of(player).wolf:
        raise Illegal("error.correction.wolf_card", player=player.id)
    else:
        player.wolf = player.infected = player.turned = False
    village.tell(player, "side_changed", player=player.id, option=correction.option)
