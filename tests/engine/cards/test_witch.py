"""The witch is shown who is bitten, and may use the village's two potions."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben witch, Cloé, Dan, Eva"


def test_she_may_heal_herself_and_poison_on_the_same_night():
    game = village(TABLE).night(wolves="Ben", heal="Ben", poison="Dan")
    assert (game.dead, game.potions) == ({"Dan": "poison"}, [])


def test_with_no_potion_left_she_is_still_shown_the_bitten():
    game = village(TABLE).night(wolves="Ben", heal="Ben", poison="Dan").night(wolves="Eva")
    assert "heal" not in game.asked and "poison" not in game.asked
    assert game.told("Ben", "shown_bitten")[-1]["players"] == ["Eva"]


def test_a_player_both_bitten_and_poisoned_dies_of_the_bite():
    assert village(TABLE).night(wolves="Dan", poison="Dan").dead == {"Dan": "wolves"}


@pytest.mark.parametrize(("sees", "shown"), [("bitten", ["Cloé"]), ("dying", [])])
def test_whether_she_is_shown_a_bite_that_will_not_kill(sees, shown):
    game = village("Ana werewolf, Ben witch, Cloé elder, Dan", witch_sees=sees).night(wolves="Cloé")
    assert game.told("Ben", "shown_bitten") == [{"player": "Ben", "players": shown}]


def test_two_witches_share_the_potions():
    game = village("Ana werewolf, Ben witch, Cloé witch, Dan, Eva").night(wolves="Dan", heal="Dan")
    assert game.asked == ["wolves", "heal", "poison", "poison"]
