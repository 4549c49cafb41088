"""The convoy: routes, chairs, and what travels."""

import pytest

from meneur import Refusal
from tests.engine.tabletop import convoy, villages

AMONT = "Ana werewolf *, Ben, Cloé, Dan, Eva"
BOURG = "Gus werewolf @farm *, Hana @farm, Ivo, Jade, Karl"
AVAL = "Léo werewolf *, Mia, Noé, Oda, Paz"


def three(**settings):
    amont, bourg, aval = villages(AMONT, BOURG, AVAL, **settings)
    amont.day(captain_exile="Ben")
    bourg.day(captain_exile="Jade", council_exile="Ivo")
    return amont, bourg, aval


def test_it_waits_for_every_village():
    with pytest.raises(Refusal, match="convoy_not_ready"):
        convoy(three()[0])


def test_the_sides_send_to_the_centre_and_newcomers_take_the_chairs_just_left():
    amont, bourg, aval = three()
    convoy(aval.day(captain_exile="Mia"))
    assert (amont.living[1], bourg.living[2:4], aval.living[1]) == ("Jade", ["Mia", "Ben"], "Ivo")


def test_in_a_ring_captains_send_onward_and_councils_back():
    amont, bourg, aval = three(routes="ring")
    convoy(aval.day(captain_exile="Mia"))
    assert amont.living == ["Ana", "Ivo", "Cloé", "Dan", "Eva", "Mia"]
    assert (bourg.living, aval.living[1]) == (["Gus", "Hana", "Ben", "Karl"], "Jade")


def test_an_exile_bound_for_a_village_that_has_ended_goes_to_the_other():
    amont, _, aval = three()
    convoy(aval.day(hanging="Léo"))
    assert {"Ivo", "Jade"} <= set(amont.living)


def test_secrets_travel_and_buildings_and_potions_do_not():
    amont, aval = villages("Ana wolf_father *, Ben witch @bakery, Cloé piper, Dan, Eva", AVAL)
    amont.day(wolves="Ben", infect=True, poison="Eva", piper=["Ben", "Dan"], captain_exile="Ben")
    convoy(aval.day(captain_exile="Mia"))
    assert (aval.step, aval.names([aval.question.about])) == ("handover", ["Ben"])
    assert (aval.wolves, aval.charmed, aval.buildings) == (["Léo", "Ben"], ["Ben"], {})
    assert aval.night(poison="Noé").dead == {"Noé": "poison"}


def test_a_rusted_wolf_dies_where_he_arrives():
    amont, aval = villages("Ana werewolf *, Ben knight, Cloé werewolf, Dan, Eva", AVAL)
    amont.day(wolves="Ben", captain_exile="Cloé")
    convoy(aval.day(captain_exile="Mia"))
    assert aval.night().dead == {"Cloé": "rust"}


def test_a_tired_big_bad_wolf_bites_again_where_no_wolf_has_died():
    amont, aval = villages("Ana werewolf, Ben big_bad_wolf, Cloé *, Dan, Eva", AVAL)
    amont.day(hanging="Ana", captain_exile="Ben")
    convoy(aval.day(captain_exile="Mia"))
    assert "big_bad_wolf" in aval.night().asked


def test_an_exiled_captain_is_replaced_by_an_election_in_which_newcomers_cannot_stand():
    amont, aval = villages("Ana werewolf, Ben @farm *, Cloé, Dan, Eva", AVAL)
    amont.day(captain_exile="Cloé", council_exile="Ben")
    convoy(aval.day(captain_exile="Mia"))
    assert amont.until("election").choices == ["Ana", "Dan", "Eva"]
    assert "Mia" in amont.deciders


def test_a_newcomer_may_be_housed_that_evening():
    amont, aval = villages("Ana werewolf @bailiff *, Ben @bakery, Cloé, Dan, Eva", AVAL)
    amont.day(captain_exile="Ben")
    convoy(aval.day(captain_exile="Mia"))
    assert amont.day(house=("bakery", "Mia")).buildings["Mia"] == "bakery"
