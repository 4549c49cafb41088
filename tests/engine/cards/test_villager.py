"""The villager has no power, and wins with the village."""

from tests.engine.tabletop import village


def test_he_is_asked_nothing_at_night():
    assert village("Ana werewolf, Ben, Cloé, Dan").night().asked == ["wolves"]


def test_the_dead_win_with_the_living():
    game = village("Ana werewolf, Ben, Cloé, Dan").day(wolves="Ben", hanging="Ana")
    assert (game.outcome, game.winners) == ("village", ["Ben", "Cloé", "Dan"])
