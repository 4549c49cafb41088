"""A club's own card is a plain member of its side, for whom the GM may note a target."""

import pytest

from meneur.engine.model.setup import ClubCard
from tests.engine.tabletop import village


def table(**design):
    cards = [ClubCard("club_miller", "Miller", **design)]
    return village("Ana werewolf, Ben club_miller, Cloé witch, Dan, Eva", club_cards=cards)


def test_it_wins_with_its_side():
    assert "Ben" in table().day(hanging="Ana").winners
    assert table(side="wolves").until("wolves").deciders == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("after", "calls"),
    [
        (None, ["wolves", "witch"]),
        ("nightfall", ["club_miller", "wolves", "witch"]),
        ("wolves", ["wolves", "club_miller", "witch"]),
    ],
)
def test_it_is_called_where_the_club_says(after, calls):
    assert table(called_after=after).night().calls == calls


def test_its_target_is_noted_and_nothing_befalls_him():
    game = table(called_after="wolves").night(club_card="Dan")
    assert (game.told("Ben", "club_card_named")[0]["target"], game.dead) == ("Dan", {})
