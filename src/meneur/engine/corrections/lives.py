"""Corrections of who is alive."""

from meneur.engine.corrections.checks import member, resident
from meneur.engine.mechanics.bites import set_pack_victim, toll
from meneur.engine.mechanics.calls import count_as_back
from meneur.engine.mechanics.deaths import LEFT, kill, recount_dead_wolves
from meneur.engine.mechanics.journeys import give_up_posts
from meneur.engine.mechanics.powers import lift_curse_of
from meneur.engine.model import editions
from meneur.engine.model.commands import Correction
from meneur.engine.model.errors import Illegal
from meneur.engine.model.state import Player, Village

BY_THE_GM = "gm"


def put_to_death(village: Village, correction: Correction) -> None:
    player = resident(village, correction.player)
    if village.hour == "night":
        village.tonight.doomed[player.id] = BY_THE_GM
        village.note("doomed", player=player.id)
    else:
        kill(village, {player.id: BY_THE_GM})


def leave(village: Village, correction: Correction) -> None:
    player = resident(village, correction.player)
    give_up_posts(village, player)
    if player.lover is not None:
        beloved = village.world.players[player.lover]
        player.lover = beloved.lover = None
    kill(village, {player.id: LEFT})


def revive(village: Village, correction: Correction) -> None:
    player = member(village, correction.player)
    if player.alive:
        _spare(village, player)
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
        recount_dead_wolves(village)
    village.count_living()
    village.announce("revived", player=player.id)
    if village.world.edition >= editions.SLIPS:
        village.tonight.cast_changed = True
        lift_curse_of(village, player)


def _spare(village: Village, player: Player) -> None:
    """Cancels whatever threatens him now."""
    tonight, at_night = village.tonight, village.hour == "night"
    threatened = at_night and (player.id in tonight.bites or player.id in tonight.doomed)
    if village.world.edition >= editions.SLIPS:
        threatened = at_night and (threatened or player.id in toll(village)[0])
    if not (threatened or player.rusted):
        raise Illegal("error.correction.alive", player=player.id)
    player.rusted = False
    if threatened:
        tonight.doomed.pop(player.id, None)
        _cancel_threat(village, player)
    village.note("spared", player=player.id)


def _cancel_threat(village: Village, player: Player) -> None:
    tonight = village.tonight
    if village.world.edition < editions.SLIPS:
        tonight.healed += (player.id,)
        return
    if tonight.victim == player.id:
        set_pack_victim(village, None)
    tonight.bites.pop(player.id, None)
    if cause := toll(village)[0].get(player.id):
        tonight.spared[player.id] = cause
