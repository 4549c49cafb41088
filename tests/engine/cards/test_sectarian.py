"""The sectarian wins alone by outliving the other half of the village."""

from tests.engine.tabletop import village


def table():
    return village("Ana wolf_father, Ben sectarian, Cloé elder, Dan, Eva", group=["Dan", "Eva"])


def test_the_halves_are_public():
    assert table().announced("halved") == [{"players": ["Dan", "Eva"]}]


def test_he_wins_alone():
    game = table().day(wolves="Dan", hanging="Eva")
    assert (game.outcome, game.winners) == ("sectarian", ["Ben"])


def test_short_of_that_he_wins_with_the_village():
    assert table().day(hanging="Ana").winners == ["Ben", "Cloé", "Dan", "Eva"]


def test_infected_he_is_a_plain_wolf():
    game = table().day(wolves="Ben", infect=True, hanging="Eva").night(wolves="Dan")
    assert game.outcome == "playing"
    assert game.day(hanging="Cloé").winners == ["Ana", "Ben"]


def test_the_curse_does_not_take_his_win_away():
    assert table().day(wolves="Dan", hanging="Cloé").night(wolves="Eva").outcome == "sectarian"
