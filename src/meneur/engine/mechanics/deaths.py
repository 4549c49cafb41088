"""Dying, and the queue in which deaths are settled."""

from collections.abc import Mapping

from meneur.engine.mechanics.asking import ask_player
from meneur.engine.mechanics.calls import count_as_gone
from meneur.engine.mechanics.circle import others
from meneur.engine.mechanics.houses import FARM, is_vagabond, move_out
from meneur.engine.mechanics.powers import has_power, let_curse_fall
from meneur.engine.mechanics.victory import conclude, verdict
from meneur.engine.model import editions
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Player, Village

HANGING = "hanging"
LEFT = "left"  # went home: nothing acts on his way out


def kill(village: Village, causes: Mapping[int, str], *, cause_is_secret: bool = False) -> None:
    """These players die together, and join the queue in seat order."""
    if not causes:
        return
    survivors = []
    for player in village.living:
        if player.id not in causes:
            survivors.append(player)
            continue
        cause = causes[player.id]
        if village.hour == "dawn" and cause != LEFT and is_vagabond(village, player):
            village.today.vagabond_died = True
        strike(village, player, cause)
        village.dying.append(player.id)
        if cause_is_secret:
            village.announce("found_dead", player=player.id)
            village.note("died_of", player=player.id, cause=cause)
        else:
            village.announce("died", player=player.id, cause=cause)
    village.living = survivors


def strike(village: Village, player: Player, cause: str) -> None:
    """The death itself, counted in this village."""
    player.alive = False
    player.cause = cause
    if player.building:
        move_out(player)
    if player.wolf and (cause != LEFT or village.world.edition < editions.SLIPS):
        village.wolf_died = True


def recount_dead_wolves(village: Village) -> None:
    """After a correction. The dead that a village has inherited have no seat in it."""
    dead = [p for p in village.world.players.values() if p.village == village.index and not p.alive]
    if village.world.edition >= editions.SLIPS:
        dead = [p for p in dead if p.cause != LEFT and (p.id in village.seats or p.cause == "road")]
    village.wolf_died = any(player.wolf for player in dead)


def show_card(village: Village, dead: Player) -> None:
    if village.settings.reveal_cards:
        dead.shown = dead.card
        count_as_gone(village, dead.card)
        village.announce("card_shown", player=dead.id, card=dead.card)


def settle(village: Village) -> Flow[None]:
    """Empties the queue; then the curse falls, victory is checked, and the captain is replaced."""
    book = village.world.book
    while village.dying:
        dead = village.world.players[village.dying[0]]
        if dead.cause == LEFT:
            show_card(village, dead)
        else:
            yield from _resolve_card(village, dead)
            if dead.lover is not None and village.resident(dead.lover):
                kill(village, {dead.lover: "grief"})
        for rule in book.after_any_death:
            rule.after_any_death(village, dead)
        del village.dying[0]
        village.unveiled = None
    if village.curse_due:
        let_curse_fall(village, "game")
    if ending := verdict(village):
        yield from conclude(village, *ending)
    if village.captain is not None and (village.handing_on or not village.resident(village.captain)):
        yield from _name_successor(village, village.world.players[village.captain])


def _resolve_card(village: Village, dead: Player) -> Flow[None]:
    book = village.world.book
    if village.unveiled != dead.id:
        for rule in book.claims_card:
            if (yield from rule.claims_card(village, dead)):
                _weigh_hanging(village, dead, shown=False)
                return
        _weigh_hanging(village, dead, shown=True)
        show_card(village, dead)
        book.cards[dead.card].on_death(village, dead)
        village.unveiled = dead.id
    power = book.cards[dead.power]
    if power in book.last_act and has_power(village, dead):
        yield from power.last_act(village, dead)


def _weigh_hanging(village: Village, dead: Player, *, shown: bool) -> None:
    """Remembers a hanging that the village has cause to regret."""
    if dead.cause == HANGING:
        by_side = village.settings.revolt_by == "side"
        if (not dead.wolf) if by_side else (shown and not village.card_of(dead).wolf):
            village.innocent_hanged_on = village.day


def _name_successor(village: Village, captain: Player) -> Flow[None]:
    if village.settings.heir == "elected":
        village.captain, village.handing_on = None, False
        village.announce("office_emptied")
        return
    heirs = [player for player in others(village, captain) if not player.voteless]
    farmers = [player for player in heirs if player.building == FARM and village.settings.heir == "farmer"]
    heir = yield from ask_player(village, "successor", captain, farmers or heirs)
    village.handing_on = False
    village.captain = heir.id if heir else None
    if heir:
        village.announce("succeeded", player=captain.id, target=heir.id)
