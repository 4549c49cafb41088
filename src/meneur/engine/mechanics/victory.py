"""Whether a village has an outcome, and who wins it."""

from meneur.engine.mechanics.asking import cue, ids
from meneur.engine.mechanics.sides import goal, pack
from meneur.engine.model.questions import Ended, Flow
from meneur.engine.model.state import Player, Village


def verdict(village: Village) -> tuple[str, list[Player]] | None:
    """The outcome that holds now, with its winners. Changes nothing."""
    for outcome, card in village.world.book.victories:
        if victors := card.victors(village):
            return outcome, _with_allies(village, victors)
    side = _winning_side(village)
    if side is None:
        return None
    return side, _with_allies(village, _playing_for(village, side))


def _winning_side(village: Village) -> str | None:
    living = village.living
    wolves = pack(village)
    if not wolves:
        return "village" if living else "nobody"
    if len(wolves) == len(living):
        return "wolves"
    if village.settings.wolves_win_at == "parity" and 2 * len(wolves) >= len(living):
        return "wolves" if _pack_is_unopposed(village) else None
    return None


def _pack_is_unopposed(village: Village) -> bool:
    goals = [goal(village, player) for player in village.living]
    return "wolves" in goals and "lovers" not in goals


def _members(village: Village) -> list[Player]:
    return [player for player in village.world.players.values() if player.village == village.index]


def _playing_for(village: Village, side: str) -> list[Player]:
    return [player for player in _members(village) if goal(village, player) == side]


def _with_allies(village: Village, winners: list[Player]) -> list[Player]:
    if not village.world.book.shares_win:
        return winners
    return [
        player
        for player in _members(village)
        if player in winners or village.card_of(player).shares_win(village, player, winners)
    ]


def decide_on_points(village: Village) -> Flow[None]:
    """The wolves have it if they are at least one in four of the living."""
    side = "wolves" if 4 * len(pack(village)) >= len(village.living) else "village"
    return conclude(village, side, _with_allies(village, _playing_for(village, side)), on_points=True)


def conclude(village: Village, outcome: str, winners: list[Player], *, on_points: bool = False) -> Flow[None]:
    """Takes the village out of play, once the GM has confirmed it."""
    if village.world.narrated:
        yield cue("ending")
    village.outcome, village.on_points = outcome, on_points
    village.winners = tuple(ids(winners))
    village.announce("ended", outcome=outcome, **({"option": f"{outcome}_on_points"} if on_points else {}))
    raise Ended
