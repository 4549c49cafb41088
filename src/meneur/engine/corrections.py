"""A GM's corrections. Each checks, then changes data, and asks nothing: the flow draws the consequences."""

from collections.abc import Callable

from meneur.engine.mechanics.calls import could_be_here, count_as_back, suspect, suspicions
from meneur.engine.mechanics.deaths import LEFT, kill
from meneur.engine.mechanics.houses import empty_houses, living_in, move_in, move_out, turn_out
from meneur.engine.mechanics.journeys import give_up_posts, welcome
from meneur.engine.mechanics.powers import give_card
from meneur.engine.mechanics.sides import infect
from meneur.engine.model.chance import pick
from meneur.engine.model.commands import Correction
from meneur.engine.model.errors import Illegal, unknown
from meneur.engine.model.state import PLAYING, Player, Village
from meneur.engine.table import MOST_SEATS

BY_THE_GM = "gm"
# These change no fact that a rule reads, so they leave the open question as it is.
HARMLESS = ("rename", "substitute", "remark")
LONGEST_TEXT = 200


def correct(village: Village, correction: Correction) -> list[Village]:
    """Applies any correction but `skip`. Returns the villages whose question must be built again."""
    if correction.kind in HARMLESS:
        _CORRECTIONS[correction.kind](village, correction)
        return []
    if village.outcome != PLAYING:
        raise Illegal("error.village_ended")
    if correction.kind == "move":
        return [village, _move(village, correction)]
    _CORRECTIONS[correction.kind](village, correction)
    return [village]


def _member(village: Village, player_id: int | None) -> Player:
    player = village.world.players.get(player_id) if player_id is not None else None
    if player is None or (player.village != village.index and player.id not in village.seats):
        raise Illegal("error.correction.player")
    return player


def _resident(village: Village, player_id: int | None) -> Player:
    player = _member(village, player_id)
    if not player.alive:
        raise Illegal("error.correction.dead", player=player.id)
    return player


def _kill(village: Village, correction: Correction) -> None:
    player = _resident(village, correction.player)
    if village.hour == "night":
        village.tonight.doomed[player.id] = BY_THE_GM
        village.note("doomed", player=player.id)
    else:
        kill(village, {player.id: BY_THE_GM})


def _leave(village: Village, correction: Correction) -> None:
    player = _resident(village, correction.player)
    give_up_posts(village, player)
    if player.lover is not None:
        beloved = village.world.players[player.lover]
        player.lover = beloved.lover = None
    kill(village, {player.id: LEFT})


def _revive(village: Village, correction: Correction) -> None:
    player = _member(village, correction.player)
    if player.alive:
        _spare_tonight(village, player)
        return
    player.alive, player.cause, player.rusted, player.village = True, None, False, village.index
    if player.id not in village.seats:
        for other in village.world.villages:
            other.seats = [seat for seat in other.seats if seat != player.id]
        village.seats.append(player.id)
    village.dying = [dead for dead in village.dying if dead != player.id]
    if village.unveiled == player.id:
        village.unveiled = None
    if player.shown:
        count_as_back(village, player.shown)
    if player.wolf:
        members = (other for other in village.world.players.values() if other.village == village.index)
        village.wolf_died = any(other.wolf and not other.alive for other in members)
    village.count_living()
    village.announce("revived", player=player.id)


def _spare_tonight(village: Village, player: Player) -> None:
    tonight = village.tonight
    threatened = village.hour == "night" and (player.id in tonight.bites or player.id in tonight.doomed)
    if not (threatened or player.rusted):
        raise Illegal("error.correction.alive", player=player.id)
    player.rusted = False
    if threatened:
        tonight.doomed.pop(player.id, None)
        tonight.healed += (player.id,)
    village.note("spared", player=player.id)


def _free_name(village: Village, text: str | None, *, of: Player | None = None) -> str:
    name = (text or "").strip()[:LONGEST_TEXT]
    if not name:
        raise Illegal("error.table.no_name")
    if any(p is not of and p.name.casefold() == name.casefold() for p in village.world.players.values()):
        raise Illegal("error.table.name_twice", name=name)
    return name


def _playable_card(village: Village, card: str | None) -> str:
    cards = village.world.book.cards
    if card is None or card not in cards:
        raise unknown("card", card, cards)
    if cards[card].single_village and len(village.world.villages) > 1:
        raise Illegal("error.table.single_village", card=card)
    return card


def _expect_a_new_holder(village: Village) -> None:
    """The calls of a holder's first night are made again, tomorrow too if tonight's may have gone by."""
    village.card_changed_hands = village.tonight.card_changed_hands = True


def _sit_after(village: Village, player: Player, neighbour: int | None) -> None:
    """With no neighbour he takes the last seat, which in a ring is also the one before the first."""
    if neighbour is not None and (neighbour not in village.seats or neighbour == player.id):
        raise Illegal("error.correction.player")
    seats = [seat for seat in village.seats if seat != player.id]
    seats.insert(len(seats) if neighbour is None else seats.index(neighbour) + 1, player.id)
    village.seats = seats


def _arrive(village: Village, correction: Correction) -> None:
    assert correction.player is not None  # the game has chosen an id that was never used
    if len(village.seats) >= MOST_SEATS:
        raise Illegal("error.correction.full", count=MOST_SEATS)
    name = _free_name(village, correction.text)
    card = _playable_card(village, correction.option or _drawn_card(village))
    player = Player(correction.player, name, card, card, village.index, village.world.book.cards[card].wolf)
    _sit_after(village, player, correction.target)
    village.world.players[player.id] = player
    village.count_living()
    village.deck.append(card)
    _expect_a_new_holder(village)
    welcome(village, player)
    if village.day == 0:
        village.today.newcomers = ()
    village.announce("joined", player=player.id)


def _drawn_card(village: Village) -> str:
    """A plain wolf or a plain villager, in the proportions of the deck."""
    cards = village.world.book.cards
    plain = ["werewolf" if cards[card].wolf else "villager" for card in village.deck]
    return pick(village, f"arrive/{len(plain)}", plain)


def _rename(village: Village, correction: Correction) -> None:
    player = _member(village, correction.player)
    former, player.name = player.name, _free_name(village, correction.text, of=player)
    village.announce(
        "renamed" if correction.kind == "rename" else "substituted", player=player.id, text=former
    )


def _remark(village: Village, correction: Correction) -> None:
    player = _member(village, correction.player)
    player.remark = (correction.text or "").strip()[:LONGEST_TEXT]
    village.note("remarked", player=player.id)


def _change_card(village: Village, correction: Correction) -> None:
    player, card = _resident(village, correction.player), _playable_card(village, correction.option)
    if not could_be_here(village, card):
        village.deck.append(card)
    give_card(village, player, card)
    _expect_a_new_holder(village)
    village.tell(player, "card_changed", player=player.id, card=card)


def _change_side(village: Village, correction: Correction) -> None:
    player = _resident(village, correction.player)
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


def _reseat(village: Village, correction: Correction) -> None:
    player = _resident(village, correction.player)
    _sit_after(village, player, correction.target)
    village.count_living()
    village.announce("reseated", player=player.id)


def _rehouse(village: Village, correction: Correction) -> None:
    player, building = _resident(village, correction.player), correction.option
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


def _change_captain(village: Village, correction: Correction) -> None:
    captain = None if correction.player is None else _resident(village, correction.player)
    village.captain, village.handing_on = captain.id if captain else None, False
    if captain is None:
        village.announce("office_emptied")
        return
    if village.today.expelled == captain.id:
        village.today.expelled = None
    village.announce("elected", player=captain.id)


def _toggle_potion(village: Village, correction: Correction) -> None:
    potions = ("life", "death")
    if correction.option not in potions:
        raise unknown("potion", correction.option, potions)
    had = correction.option in village.potions
    village.potions = [p for p in potions if (p in village.potions) != (p == correction.option)]
    village.note("potion_taken" if had else "potion_given", option=correction.option)


def _move(village: Village, correction: Correction) -> Village:
    player = _resident(village, correction.player)
    in_play = {other.name: other for other in village.world.villages if other.index in village.others_in_play}
    if correction.option is None or correction.option not in in_play:
        raise unknown("village", correction.option, in_play)
    destination = in_play[correction.option]
    give_up_posts(village, player)
    if village.today.expelled == player.id:
        village.today.expelled = None
    village.seats.remove(player.id)
    village.announce("departed", player=player.id, village=destination.index, option=BY_THE_GM)
    village.note("travelled_as", player=player.id, card=player.card, answer=player.wolf)
    suspect(destination, suspicions(village))
    _expect_a_new_holder(destination)
    destination.seats.append(player.id)
    welcome(destination, player)
    destination.announce("arrived", player=player.id, village=village.index)
    for side in (village, destination):
        side.count_living()
        for rule in village.world.book.after_journeys:
            rule.after_journeys(side, [player])
    return destination


_CORRECTIONS: dict[str, Callable[[Village, Correction], None]] = {
    "kill": _kill,
    "leave": _leave,
    "revive": _revive,
    "arrive": _arrive,
    "rename": _rename,
    "substitute": _rename,
    "remark": _remark,
    "card": _change_card,
    "side": _change_side,
    "seat": _reseat,
    "house": _rehouse,
    "captain": _change_captain,
    "potion": _toggle_potion,
}
