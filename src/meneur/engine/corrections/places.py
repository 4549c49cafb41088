"""Corrections of where a player sits and lives, and of who holds the office."""

from meneur.engine.corrections.cards import expect_a_new_holder
from meneur.engine.corrections.checks import free_name, playable_card, resident
from meneur.engine.corrections.lives import BY_THE_GM
from meneur.engine.mechanics.bites import toll
from meneur.engine.mechanics.calls import suspect, suspicions
from meneur.engine.mechanics.houses import empty_houses, living_in, move_in, move_out, turn_out
from meneur.engine.mechanics.journeys import give_up_posts, welcome
from meneur.engine.model import editions
from meneur.engine.model.chance import pick
from meneur.engine.model.commands import Correction
from meneur.engine.model.errors import Illegal, unknown
from meneur.engine.model.state import Player, Village
from meneur.engine.table import MOST_SEATS


def _sit_after(village: Village, player: Player, neighbour: int | None) -> None:
    """With no neighbour he takes the last seat, which in a ring is also the one before the first."""
    if neighbour is not None and (neighbour not in village.seats or neighbour == player.id):
        raise Illegal("error.correction.player")
    seats = [seat for seat in village.seats if seat != player.id]
    seats.insert(len(seats) if neighbour is None else seats.index(neighbour) + 1, player.id)
    village.seats = seats


def arrive(village: Village, correction: Correction) -> None:
    assert correction.player is not None  # the game has chosen an id that was never used
    if len(village.seats) >= MOST_SEATS:
        raise Illegal("error.correction.full", count=MOST_SEATS)
    name = free_name(village, correction.text)
    card = playable_card(village, correction.option or _drawn_card(village))
    player = Player(correction.player, name, card, card, village.index, village.world.book.cards[card].wolf)
    _sit_after(village, player, correction.target)
    village.world.players[player.id] = player
    village.count_living()
    village.deck.append(card)
    expect_a_new_holder(village)
    welcome(village, player)
    if village.day == 0:
        village.today.newcomers = ()
    village.announce("joined", player=player.id)


def _drawn_card(village: Village) -> str:
    """A plain wolf or a plain villager, in the proportions of the deck."""
    cards = village.world.book.cards
    plain = ["werewolf" if cards[card].wolf else "villager" for card in village.deck]
    return pick(village, f"arrive/{len(plain)}", plain)


def reseat(village: Village, correction: Correction) -> None:
    player = resident(village, correction.player)
    _sit_after(village, player, correction.target)
    village.count_living()
    village.announce("reseated", player=player.id)


def rehouse(village: Village, correction: Correction) -> None:
    player, building = resident(village, correction.player), correction.option
    if building is None:
        turn_out(village, player)
        village.announce("unhoused", player=player.id)
        return
    if building not in village.houses:
        raise unknown("building", building, village.houses)
    if building not in (player.building, *empty_houses(village)):
        holder, *more = living_in(village, building)
        if more:
            raise Illegal("error.correction.all_held", building=building)
        move_out(holder)
        village.announce("unhoused", player=holder.id)
    move_in(village, player, building)
    village.announce("housed", player=player.id, building=building)


def change_captain(village: Village, correction: Correction) -> None:
    captain = None if correction.player is None else resident(village, correction.player)
    village.captain, village.handing_on = captain.id if captain else None, False
    if captain is None:
        village.announce("office_emptied")
        return
    if village.today.expelled == captain.id:
        village.today.expelled = None
    village.announce("elected", player=captain.id)


def move(village: Village, correction: Correction) -> Village:
    player = resident(village, correction.player)
    destination = _destination(village, correction.option)
    if village.world.edition >= editions.SLIPS:
        _check_free_to_move(village, player, destination)
    give_up_posts(village, player)
    if village.today.expelled == player.id:
        village.today.expelled = None
    village.seats.remove(player.id)
    village.announce("departed", player=player.id, village=destination.index, option=BY_THE_GM)
    village.note("travelled_as", player=player.id, card=player.card, answer=player.wolf)
    suspect(destination, suspicions(village))
    expect_a_new_holder(destination)
    destination.seats.append(player.id)
    welcome(destination, player)
    destination.announce("arrived", player=player.id, village=village.index)
    for side in (village, destination):
        side.count_living()
        for rule in village.world.book.after_journeys:
            rule.after_journeys(side, [player])
    return destination


def _destination(village: Village, name: str | None) -> Village:
    others = {other.name: other for other in village.world.villages if other is not village}
    if name is None or name not in others:
        raise unknown("village", name, others)
    if others[name].index not in village.others_in_play:
        raise Illegal("error.correction.out_of_play", name=name)
    return others[name]


def _check_free_to_move(village: Village, player: Player, destination: Village) -> None:
    if village.hour == "night":
        threatened = player.id in village.tonight.bites or player.id in toll(village)[0]
    else:
        threatened = player.rusted and village.settings.rust_kills == "dawn"
    if threatened:
        raise Illegal("error.correction.threatened", player=player.id)
    if len(destination.seats) >= MOST_SEATS:
        raise Illegal("error.correction.destination_full", name=destination.name, count=MOST_SEATS)
