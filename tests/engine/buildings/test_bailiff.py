"""The bailiff gives out empty buildings, and may ask the farmers to evict a holder."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana werewolf @bailiff, Ben @farm *, Cloé @farm, Dan @church, Eva, Fil"


def test_he_must_give_a_freed_building_to_a_vagabond():
    game = village(TABLE).until("house", wolves="Dan")
    assert (game.deciders, game.choices, game.question.may_pass) == (["Ana"], ["Eva", "Fil"], False)
    assert game.answer(("church", "Fil")).buildings["Fil"] == "church"


def test_the_farmers_elect_a_vagabond_to_his_empty_house():
    game = village("Ana werewolf, Ben @farm, Cloé, Dan, @bailiff").until("bailiff")
    assert (game.deciders, game.choices) == (["Ben"], ["Ana", "Cloé", "Dan"])


def test_he_may_evict_any_holder_but_the_captain():
    assert village(TABLE).until("debate").powers["evict"] == ["Cloé", "Dan"]


def test_the_evicted_cannot_be_housed_again_that_day():
    assert village(TABLE).until("house", evict="Dan", consent=True).choices == ["Eva", "Fil"]


@pytest.mark.parametrize("no", [False, {}, {"Ben": False, "Cloé": True}])
def test_a_refusal_or_no_ballot_at_all_uses_up_the_day(no):
    game = village(TABLE).until("consent", evict="Dan").answer(no)
    assert game.buildings["Dan"] == "church" and "evict" not in game.powers
    assert "evict" in game.until("debate").powers


def test_with_no_farmer_there_is_no_eviction():
    assert "evict" not in village("Ana werewolf @bailiff, Ben @bakery, Cloé, Dan").until("debate").powers
