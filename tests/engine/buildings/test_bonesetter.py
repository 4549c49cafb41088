"""Once, by day, the bonesetter may give another building its spent power back."""

from tests.engine.tabletop import village


def test_he_names_a_holder_whose_power_is_spent_and_does_so_once():
    game = village("Ana werewolf, Ben @bonesetter, Cloé @church, Dan").until("debate")
    assert "bonesetter" not in game.powers
    game.day(church="Dan").day(bonesetter="Cloé", church="Ana")
    assert len(game.told("Cloé", "confessed")) == 2
    assert game.until("debate").powers == {}


def test_he_gives_an_innkeeper_his_immunity_back():
    game = village("Ana werewolf, Ben @bonesetter, Cloé @tavern, Dan, Eva").day(tavern="Dan", hanging="Dan")
    assert game.until("tavern", bonesetter="Cloé").seat("Cloé").immune


def test_he_gives_the_bailiff_no_second_attempt():
    game = village("Ana werewolf @bailiff, Ben @bonesetter, Cloé @farm, Dan").until("debate")
    assert game.until("debate", evict="Ben", consent=False).powers == {}
