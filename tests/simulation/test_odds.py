"""The odds themselves: against an exact model, and between kinds of bots."""

from functools import cache
from math import sqrt

import pytest

from meneur.setup import Plan, VillagePlan, plan
from meneur.simulation import Batch, Bots, SimulatedTable, play_batch


@cache
def wolves_win_from_day(alive, wolves):
    if wolves == 0 or 2 * wolves > alive:
        return float(wolves > 0)
    hanged = wolves / alive
    return (1 - hanged) * wolves_win_from_day(alive - 2, wolves) + hanged * wolves_win_from_day(
        alive - 2, wolves - 1
    )


@pytest.mark.parametrize(("players", "wolves", "exact"), [(8, 2, 0.7714), (15, 3, 0.6123)])
def test_random_bots_with_no_powers_match_the_exact_model(players, wolves, exact):
    assert wolves_win_from_day(players - 1, wolves) == pytest.approx(exact, abs=5e-5)
    bare = Plan("classic", (VillagePlan("V", players, {"werewolf": wolves, "villager": players - wolves}),))
    games = 6000
    tally = play_batch(
        Batch(SimulatedTable.planned(bare, {"captain": "none"}), Bots("random", "random"), 1, range(games))
    )
    assert tally.shares()["wolves"].value == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / games))


def test_a_smart_village_gains_twenty_points_and_smart_wolves_take_ten_back():
    table = SimulatedTable.planned(plan(12, extra=["witch", "hunter"]))
    random, smart_village, all_smart = (
        play_batch(Batch(table, bots, 1, range(600))).shares()["village"].value
        for bots in (Bots("random", "random"), Bots("smart", "random"), Bots("smart", "smart"))
    )
    assert smart_village - random >= 0.20
    assert smart_village - all_smart >= 0.10
