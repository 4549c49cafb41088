"""The fox may learn whether a player or one of that player's neighbours is a wolf."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben, Cloé, Dan fox, Eva, Fil"


def test_a_yes_keeps_his_power():
    game = village(TABLE).night(fox="Fil").night(fox="Ben")
    assert [sniff["answer"] for sniff in game.told("Dan", "sniffed")] == [True, True]


@pytest.mark.parametrize("loses", [True, False])
def test_whether_a_no_ends_his_power(loses):
    game = village(TABLE, fox_loses_power=loses).night(fox="Dan")
    assert game.told("Dan", "sniffed")[0]["answer"] is False
    assert ("fox" in game.night().asked) is not loses


def test_neighbours_are_the_nearest_living():
    game = village(TABLE).night(wolves="Ben").night(fox="Cloé")
    assert game.told("Dan", "sniffed")[0]["players"] == ["Cloé", "Dan", "Ana"]
