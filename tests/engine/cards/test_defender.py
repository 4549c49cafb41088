"""Each night the defender shields a player from bites."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana wolf_father, Ben defender, Cloé witch, Dan, Eva"


def test_he_may_shield_himself():
    assert village(TABLE).night(defender="Ben", wolves="Ben").dead == {}


@pytest.mark.parametrize("may_repeat", [False, True])
def test_whether_he_may_shield_one_player_two_nights_running(may_repeat):
    game = village(TABLE, defender_may_repeat=may_repeat).night(defender="Dan").until("defender")
    assert ("Dan" in game.choices) is may_repeat


def test_he_stops_neither_poison_nor_infection():
    assert village(TABLE).night(defender="Dan", poison="Dan").dead == {"Dan": "poison"}
    assert village(TABLE).night(defender="Dan", wolves="Dan", infect=True).wolves == ["Ana", "Dan"]
