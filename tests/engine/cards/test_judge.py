"""Once a game the judge may call for a second hanging."""

import pytest

from tests.engine.tabletop import InTurn, village

TABLE = "Ana werewolf, Ben judge, Cloé raven, Dan elder, Eva, Fil, Gus"


def test_he_does_it_once():
    game = village(TABLE).day(hanging=InTurn("Eva", "Fil"), judge=True)
    assert game.dead == {"Eva": "hanging", "Fil": "hanging"}
    assert "judge" not in game.day().asked


def test_or_as_often_as_the_house_rules_say():
    game = village(TABLE, judge_votes=2).day(hanging=InTurn("Eva", "Fil", "Gus"), judge=InTurn(True, True))
    assert list(game.dead) == ["Eva", "Fil", "Gus"]


def test_he_may_follow_a_vote_that_hanged_nobody():
    assert village(TABLE).day(hanging=InTurn(None, "Fil"), judge=True).dead == {"Fil": "hanging"}


def test_the_ravens_marks_do_not_count_again():
    game = village(TABLE).day(raven="Gus", hanging=InTurn("Eva", {"Ana": "Fil"}), judge=True)
    assert list(game.dead) == ["Eva", "Fil"]


@pytest.mark.parametrize("hanged", ["Ben", "Dan"])
def test_dead_or_cursed_by_the_first_hanging_he_is_not_asked(hanged):
    assert "judge" not in village(TABLE).day(hanging=hanged).asked
