"""The vagabonds may revolt after an innocent is hanged and one of them dies in the night."""

import pytest

from tests.engine.tabletop import convoy, village, villages

TABLE = "Ana wolf_father @bailiff, Ben @farm *, Cloé @church, Dan, Eva, Fil, Gus servant, Hana, Ivo werewolf"
AFTER = {"bailiff": "Fil", "house": ("farm", "Gus"), "election": "Gus"}


def wronged(room=None, **evening):
    return (room or village(TABLE)).day(hanging="Dan", **evening)


def test_it_is_offered_to_the_vagabonds():
    assert wronged().until("revolt", wolves="Eva").deciders == ["Fil", "Gus", "Hana", "Ivo"]


@pytest.mark.parametrize(
    ("eve", "morrow"),
    [
        ({"hanging": "Ivo"}, {"wolves": "Eva"}),
        ({"hanging": "Dan"}, {"wolves": "Cloé", "house": ("church", "Eva")}),
        ({"hanging": "Dan", "servant": "Dan"}, {"wolves": "Eva"}),
        ({}, {"wolves": "Eva"}),
    ],
    ids=["a wolf was hanged", "no vagabond died", "the card was not shown", "nobody was hanged"],
)
def test_it_is_not_offered_if(eve, morrow):
    assert "revolt" not in village(TABLE).day(**eve).day(**morrow).asked


@pytest.mark.parametrize(("by", "offered"), [("card", True), ("side", False)])
def test_whether_hanging_an_infected_villager_brings_it(by, offered):
    game = village(TABLE, revolt_by=by).day(wolves="Dan", infect=True, hanging="Dan")
    assert ("revolt" in game.day(wolves="Eva").asked) is offered


def test_the_rebels_choose_the_bailiff_and_give_out_the_houses_of_the_ousted():
    game = wronged().until("bailiff", wolves="Eva", revolt=True)
    assert game.deciders == game.choices == ["Fil", "Gus", "Hana", "Ivo"]
    assert game.answer("Fil").deciders == ["Fil", "Gus", "Hana", "Ivo"]
    game.day(house=("farm", "Gus"), election="Gus")
    assert (game.buildings, game.captain) == ({"Cloé": "church", "Fil": "bailiff", "Gus": "farm"}, "Gus")
    assert "Ben" in game.living


def test_after_discord_the_gm_chooses_the_bailiff_who_gives_out_the_houses():
    game = wronged().until("bailiff", wolves="Eva", revolt=True, discord=True)
    assert game.deciders == []
    assert game.answer("Fil").deciders == ["Fil"]


def test_the_captain_is_expelled_and_leaves_as_the_captains_exile():
    amont, aval = villages(TABLE, "Léo werewolf *, Mia, Noé, Oda, Paz")
    wronged(amont, captain_exile="Hana", council_exile="Ivo")
    convoy(aval.day(captain_exile="Mia"))
    amont.night(wolves="Eva").until("hanging", revolt=True, **AFTER)
    assert "Ben" not in amont.choices + amont.deciders
    assert "captain_exile" not in amont.day(council_exile="Mia").asked
    convoy(aval.night().day(captain_exile="Noé"))
    assert "Ben" in aval.living
