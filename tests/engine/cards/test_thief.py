"""On the first night the thief may swap his card for a spare one."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben thief, Cloé, Dan, Eva"


def test_his_new_card_is_called_that_very_night():
    game = village(TABLE, spare=["seer", "villager"]).night(thief="seer", seer="Ana")
    assert (game.secrets("Ben").card, game.view.spare) == ("seer", ("villager",))


def test_he_is_called_on_the_first_night_only():
    game = village(TABLE, spare=["seer", "villager"])
    assert "thief" in game.night().asked
    assert "thief" not in game.night().calls


@pytest.mark.parametrize("must", [True, False])
def test_between_two_wolf_cards_he_must_take_one(must):
    game = village(TABLE, spare=["werewolf", "white_wolf"], thief_must_take_wolf=must).until("thief")
    assert game.question.may_pass is not must
    assert game.night(thief="werewolf").wolves == ["Ana", "Ben"]


def test_a_second_thief_card_is_not_called():
    assert village(TABLE, spare=["thief", "seer"]).night(thief="thief").asked.count("thief") == 1
