"""The captain's election and succession."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben hunter, Cloé, Dan, Eva, Fil"


@pytest.mark.parametrize(
    ("when", "kinds"), [("day_1", ["wolves", "election"]), ("before_night_1", ["election", "wolves"])]
)
def test_when_he_is_first_elected(when, kinds):
    game = village(TABLE, captain=when).day(election="Dan")
    assert (game.asked[:2], game.captain) == (kinds, "Dan")


def test_a_table_may_do_without_one():
    assert village(TABLE, captain="none").day().asked == ["wolves", "debate", "hanging"]


def test_a_tied_election_is_put_once_more_and_then_drawn():
    tie = {"Cloé": "Cloé", "Dan": "Dan"}
    game = village(TABLE, captain="day_1").until("election").answer(tie)
    assert game.choices == ["Cloé", "Dan"]
    assert game.answer(tie).captain in ("Cloé", "Dan") and game.announced("lot")


def test_he_names_his_successor_once_the_chain_of_deaths_is_over():
    game = village(TABLE, captain="before_night_1").until(
        "successor", election="Ben", wolves="Ben", hunter="Cloé"
    )
    assert (game.deciders, game.choices) == (["Ben"], ["Ana", "Dan", "Eva", "Fil"])
