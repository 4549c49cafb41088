"""The wild child chooses a model, and turns into a wolf when that player dies."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben wild_child, Cloé elder, Dan, Eva, Fil"


def test_he_turns_and_keeps_his_card():
    game = village(TABLE).night(wild_child="Dan", wolves="Dan")
    assert (game.wolves, game.secrets("Ben").card) == (["Ana", "Ben"], "wild_child")


def test_he_turns_before_victory_is_checked():
    assert village(TABLE).day(wild_child="Ana", hanging="Ana").outcome == "playing"


def test_unturned_he_wins_with_the_village():
    assert "Ben" in village(TABLE).day(wild_child="Dan", hanging="Ana").winners


def test_the_curse_does_not_stop_him():
    assert village(TABLE).day(wild_child="Dan", hanging="Cloé").night(wolves="Dan").wolves == ["Ana", "Ben"]


@pytest.mark.parametrize(("public", "heard"), [(False, []), (True, [{"player": "Ben"}])])
def test_whether_the_village_hears_of_it(public, heard):
    game = village(TABLE, wild_child_turns_in_public=public).night(wild_child="Dan", wolves="Dan")
    assert game.announced("turned") == heard
