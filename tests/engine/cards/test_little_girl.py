"""The little girl may spy on the pack, and is bitten in its victim's place if caught."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben little_girl, Cloé defender, Dan, Eva"


def test_caught_she_takes_the_victims_place():
    assert village(TABLE).night(defender="Eva", wolves="Dan", little_girl=True).dead == {"Ben": "wolves"}


@pytest.mark.parametrize("victim", [None, "Ben"])
def test_she_is_caught_only_when_the_pack_chose_someone_else(victim):
    assert "little_girl" not in village(TABLE).night(defender="Eva", wolves=victim).asked


@pytest.mark.parametrize(("shields", "dead"), [(False, {"Ben": "wolves"}), (True, {})])
def test_whether_the_defender_shields_her(shields, dead):
    assert (
        village(TABLE, defender_shields_little_girl=shields).night(defender="Ben", wolves="Ben").dead == dead
    )


def test_she_is_not_caught_if_the_pack_could_not_have_named_her():
    game = village("Ana werewolf, Ben little_girl @tavern, Cloé, Dan")
    assert "little_girl" not in game.night(wolves="Dan").asked
