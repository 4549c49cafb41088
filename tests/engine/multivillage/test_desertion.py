"""A village with few players left may desert to a neighbour."""

import pytest

from tests.engine.tabletop import convoy, villages

AMONT = "Ana werewolf *, Ben, Cloé, Dan, Eva"
BOURG = "Gus werewolf *, Hana, Ivo, Jade, Karl"
AVAL = "Léo werewolf *, Mia, Noé, Oda, Paz"


@pytest.mark.parametrize(("threshold", "asked"), [(4, False), (5, True)])
def test_it_is_offered_to_a_village_that_is_small_enough(threshold, asked):
    amont, _ = villages(AMONT, AVAL, desertion_at=threshold)
    assert ("desert" in amont.day(captain_exile="Ben").asked) is asked


@pytest.mark.parametrize(("routes", "refuges"), [("hub", ["Bourg"]), ("ring", ["Bourg", "Aval"])])
def test_only_a_neighbour_takes_them_in(routes, refuges):
    amont, *_ = villages(AMONT, BOURG, AVAL, routes=routes)
    assert amont.until("desert", wolves="Eva").question.options == refuges


def test_a_tie_is_to_stay():
    amont, _ = villages(AMONT, AVAL)
    assert amont.until("desert", wolves="Eva").answer({"Ben": "Aval", "Dan": False}).step == "captain_exile"


def test_everyone_moves_and_an_exile_bound_there_stays_home():
    amont, aval = villages(AMONT, AVAL)
    amont.day(wolves="Eva", desert="Aval")
    convoy(aval.day(captain_exile="Mia"))
    assert (amont.outcome, amont.winners, amont.potions) == ("deserted", [], [])
    assert aval.living == ["Léo", "Mia", "Noé", "Oda", "Paz", "Ana", "Ben", "Cloé", "Dan"]


def test_its_dead_win_with_the_village_that_took_it_in():
    amont, aval = villages(AMONT, AVAL)
    amont.day(wolves="Eva", desert="Aval")
    convoy(aval.day(captain_exile="Mia"))
    assert "Eva" in aval.night().day(hanging="Ana").day(hanging="Léo").winners


def test_when_all_desert_the_largest_stays_after_all():
    amont, aval = villages(AMONT, AVAL)
    amont.day(wolves="Eva", hanging="Dan", desert="Aval")
    convoy(aval.day(wolves="Paz", desert="Amont"))
    assert (amont.outcome, len(aval.living)) == ("deserted", 7)
