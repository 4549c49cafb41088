"""What the GM knows of a player."""

from meneur.engine.mechanics.powers import has_power
from meneur.engine.mechanics.sides import goal
from meneur.engine.model.state import Player, Village
from meneur.engine.views.shapes import Secrets


def secrets_of(village: Village, player: Player) -> Secrets:
    return Secrets(
        player.id,
        player.village,
        player.alive,
        player.card,
        player.power,
        player.wolf,
        goal(village, player),
        player.infected,
        player.turned,
        player.rusted,
        player.alive and not has_power(village, player),
        player.lover,
        player.charmed_by,
        player.cause,
        player.remark,
        tuple(village.power_of(player).notes(village, player)) if player.alive else (),
        _tonight(village, player) if village.hour == "night" else (),
    )


def _tonight(village: Village, player: Player) -> tuple[str, ...]:
    tonight = village.tonight
    marks = {
        "bitten": tonight.bites,
        "shielded": tonight.shielded,
        "healed": tonight.healed,
        "doomed": tonight.doomed,
    }
    return tuple(mark for mark, marked in marks.items() if player.id in marked)
