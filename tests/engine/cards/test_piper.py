"""Each night the piper charms two more players, and wins alone when all the others are charmed."""

import pytest

from meneur import Refusal
from tests.engine.tabletop import InTurn, village

TABLE = "Ana wolf_father, Ben piper, Cloé, Dan"


def test_he_charms_two_then_the_last_one_and_wins_at_dawn():
    game = village(TABLE).night(piper=["Ana", "Cloé"])
    assert game.told("Cloé", "charmed_met") == [{"players": ["Ana", "Cloé"]}]
    assert (game.night(piper=["Dan"]).outcome, game.winners) == ("piper", ["Ben"])


def test_the_house_rules_say_how_many_and_whether_he_may_name_fewer():
    with pytest.raises(Refusal, match="exactly"):
        village(TABLE).night(piper=["Ana"])
    assert village(TABLE, piper_may_pass=True).night(piper=["Ana"]).charmed == ["Ana"]
    assert village(TABLE, piper_charms=3).night(piper=["Ana", "Cloé", "Dan"]).outcome == "piper"


def test_he_does_not_win_with_the_village():
    assert village(TABLE).day(piper=["Ana", "Cloé"], hanging="Ana").winners == ["Cloé", "Dan"]


def test_infected_he_is_a_plain_wolf():
    assert "piper" not in village(TABLE).night(wolves="Ben", infect=True).asked


def test_unless_the_house_rules_let_him_play_on():
    game = village(TABLE, infected_piper_charms=True).night(wolves="Ben", infect=True, piper=["Ana", "Cloé"])
    assert game.night(piper=["Dan"]).outcome == "piper"


def test_each_piper_has_a_charm_of_his_own():
    game = village("Ana werewolf, Ben piper, Cloé piper, Dan")
    assert game.night(piper=InTurn(["Ana", "Cloé"], ["Ben", "Dan"])).outcome == "playing"


def test_the_charm_outlives_him_but_its_call_ends_with_his():
    game = village(TABLE).day(piper=["Ana", "Cloé"], hanging="Ben").night()
    assert (game.charmed, game.calls) == (["Ana", "Cloé"], ["wolves"])
