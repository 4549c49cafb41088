"""The raven may mark a player, who starts that day's hanging with votes against him."""

import pytest

from tests.engine.tabletop import InTurn, village

TABLE = "Ana werewolf, Ben raven, Cloé, Dan, Eva, Fil"


def test_two_marks_outweigh_one_ballot():
    assert village(TABLE).day(raven="Dan", hanging={"Ana": "Eva"}).dead == {"Dan": "hanging"}


def test_a_result_ignores_the_marks_and_they_last_one_day():
    game = village(TABLE).day(raven="Dan", hanging="Eva").day(hanging={"Ana": "Fil"})
    assert list(game.dead) == ["Eva", "Fil"]


def test_marks_add_up():
    game = village("Ana werewolf, Ben raven, Cloé raven, Dan", raven_votes=3)
    assert game.until("hanging", raven=InTurn("Dan", "Dan")).seat("Dan").marks == 6


def test_marks_lapse_with_a_death():
    assert village(TABLE).day(wolves="Dan", raven="Dan").announced("marked") == []


@pytest.mark.parametrize(("immune", "choices"), [(True, ["Ana"]), (False, ["Ana", "Ben", "Cloé", "Dan"])])
def test_whether_he_finds_a_vagabond(immune, choices):
    game = village("Ana werewolf @farm, Ben raven, Cloé, Dan", vagabonds_immune=immune)
    assert game.until("raven").choices == choices
