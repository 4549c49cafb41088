"""The baker may glance about as the wolves go back to sleep."""

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben @bakery, Cloé witch, Dan"


def test_he_is_called_after_the_wolves_and_asked_nothing():
    game = village(TABLE).night()
    assert (game.calls, game.asked) == (["wolves", "baker", "witch"], ["wolves", "poison"])


def test_an_empty_bakery_is_not_called():
    assert "baker" not in village(TABLE).night(wolves="Ben").night().calls
