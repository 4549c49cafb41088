"""A wild child turns when he is parted from his model."""

import pytest

from tests.engine.tabletop import convoy, villages


def evening(exiles, model="Cloé", **settings):
    amont, aval = villages(
        "Ana werewolf @farm *, Ben wild_child, Cloé, Dan elder, Eva, Fil",
        "Gus werewolf *, Hana, Ivo, Jade, Karl",
        **settings,
    )
    amont.day(wild_child=model, captain_exile=exiles[0], council_exile=exiles[1])
    convoy(aval.day(captain_exile="Ivo"))
    return amont.seen_by("Ben")


@pytest.mark.parametrize(
    ("exiles", "turned"),
    [(["Cloé", "Eva"], True), (["Ben", "Eva"], True), (["Ben", "Cloé"], False), (["Eva", "Fil"], False)],
)
def test_he_turns_if_only_one_of_them_leaves(exiles, turned):
    assert evening(exiles).wolf is turned


def test_the_house_rules_may_turn_him_when_they_travel_together():
    assert evening(["Ben", "Cloé"], wild_child_turns="model_leaves").wolf


def test_he_turns_if_his_model_dies_on_the_road():
    assert evening(["Ben", "Dan"], model="Dan").wolf
