"""The white wolf hunts with the pack, may bite another wolf every other night, and wins alone."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana white_wolf, Ben werewolf, Cloé, Dan"


@pytest.mark.parametrize(
    ("settings", "nights"),
    [({}, [2, 4]), ({"white_wolf_first_night": 1}, [1, 3]), ({"white_wolf_every": 1}, [2, 3, 4])],
)
def test_his_nights(settings, nights):
    game = village(TABLE, **settings)
    assert [night for night in (1, 2, 3, 4) if "white_wolf" in game.night().asked] == nights


def test_he_wins_alone():
    game = village(TABLE).night(wolves="Cloé").night(wolves="Dan", white_wolf="Ben")
    assert (game.outcome, game.winners) == ("white_wolf", ["Ana"])


def test_he_does_not_share_the_packs_win():
    game = village(TABLE).day(wolves="Cloé", hanging="Dan")
    assert (game.outcome, game.winners) == ("wolves", ["Ben"])
