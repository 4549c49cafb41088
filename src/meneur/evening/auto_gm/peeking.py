"""Spying through one's fingers, for a table with no GM: a lot stands in for a half-open eye.

The little girl may peek while the pack is awake. One time in three she is caught; otherwise she makes out
two players, of whom at least one is a wolf. One night in three the baker makes out three such players.
"""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from meneur.engine.views import GmView
from meneur.evening import facts

if TYPE_CHECKING:
    from meneur.evening.state import State

SPY, SPIED_CALL, BAKER_CALL = "little_girl", "wolves", "baker"
ODDS = 3


class Peeks:
    absorbs = (facts.Glimpse,)

    def __init__(self) -> None:
        self.seen: dict[tuple[int, int], facts.Glimpse] = {}  # by player and day

    def absorb(self, fact: facts.Glimpse) -> None:
        self.seen[fact.player, fact.day] = fact


def may_peek(state: State, village: int, player: int) -> bool:
    beat = state.pace.beats[village]
    if (beat.call, beat.round) != (SPIED_CALL, 1) or state.game.player_view(player).power != SPY:
        return False
    secrets = state.game.gm_view(village).secrets[player]
    return not (secrets.wolf or secrets.powerless)


def peek(state: State, village: int, girl: int) -> None:
    view = state.game.gm_view(village)
    day = view.progress[village].day
    chance = state.chance("peek", girl, day)
    caught = chance.randrange(ODDS) == 0
    state.record(facts.Glimpse(girl, day, () if caught else _figures(view, girl, 2, chance), caught))


def is_caught(state: State, girl: int, day: int) -> bool:
    return (girl, day) in state.peeks.seen and state.peeks.seen[girl, day].caught


def wake_bakers(state: State, village: int) -> None:
    view = state.game.gm_view(village)
    day = view.progress[village].day
    for baker in view.awake:
        chance = state.chance("baker", baker, day)
        if chance.randrange(ODDS) == 0:
            state.record(facts.Glimpse(baker, day, _figures(view, baker, 3, chance)))


def _figures(view: GmView, spy: int, count: int, chance: Random) -> tuple[int, ...]:
    """In seat order, so that the wolf is not told by his place."""
    around = [secrets for secrets in view.secrets.values() if secrets.alive and secrets.id != spy]
    wolves = [secrets.id for secrets in around if secrets.wolf]
    if not wolves:
        return ()
    wolf = chance.choice(wolves)
    rest = [secrets.id for secrets in around if secrets.id != wolf]
    seen = {wolf, *chance.sample(rest, min(count - 1, len(rest)))}
    return tuple(secrets.id for secrets in around if secrets.id in seen)
