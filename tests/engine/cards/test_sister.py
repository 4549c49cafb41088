"""The sisters wake together and see each other."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben sister, Cloé sister, Dan elder, Eva"


def test_they_see_each_other():
    assert village(TABLE).night().told("Ben", "sisters_met") == [{"players": ["Ben", "Cloé"]}]


@pytest.mark.parametrize(("every", "nights"), [(0, []), (1, [1, 2, 3, 4]), (2, [1, 3]), (3, [1, 4])])
def test_the_nights_on_which_they_meet(every, nights):
    game = village(TABLE, siblings_every=every)
    assert [night for night in (1, 2, 3, 4) if "sisters" in game.night().calls] == nights


def test_the_curse_ends_their_meetings():
    game = village(TABLE, siblings_every=1).day(hanging="Dan").night()
    assert len(game.told("Ben", "sisters_met")) == 1
