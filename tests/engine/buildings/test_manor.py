"""Once, the lord of the manor may pardon the condemned."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben @manor, Cloé idiot, Dan, Eva"


@pytest.mark.parametrize("condemned", ["Ana", "Ben"])
def test_he_pardons_anyone_once_and_the_card_stays_hidden(condemned):
    game = village(TABLE).day(hanging=condemned, pardon=True)
    assert (game.dead, game.seat(condemned).card) == ({}, None)
    assert "pardon" not in game.day(hanging="Dan").asked


def test_the_pardon_comes_before_the_idiot_shows_his_card():
    assert not village(TABLE).day(hanging="Cloé", pardon=True).seat("Cloé").voteless


def test_the_innkeeper_whose_man_is_pardoned_still_loses_his_immunity():
    game = village("Ana werewolf, Ben @manor, Cloé @tavern, Dan").day(
        tavern="Dan", hanging="Dan", pardon=True
    )
    assert not game.seat("Cloé").immune
