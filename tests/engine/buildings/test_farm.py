"""The farmers are the council."""

from tests.engine.tabletop import village

TABLE = "Ana werewolf @farm, Ben @farm, Cloé @farm, Dan, Eva"


def test_they_elect_the_captain_from_among_them():
    game = village(TABLE, captain="day_1").until("election")
    assert game.deciders == game.choices == ["Ana", "Ben", "Cloé"]


def test_the_captain_names_a_farmer_to_succeed_him():
    game = village(TABLE, captain="day_1").until("successor", election="Ben", hanging="Ben")
    assert game.choices == ["Ana", "Cloé"]


def test_they_settle_a_tied_hanging():
    game = village(TABLE, ties="council").until("tie", hanging={"Dan": "Eva", "Eva": "Dan"})
    assert (game.deciders, game.choices) == (["Ana", "Ben", "Cloé"], ["Dan", "Eva"])


def test_with_no_farmer_everyone_votes_and_stands():
    game = village("Ana werewolf, Ben, Cloé, Dan, @farm", captain="day_1").until("election")
    assert game.deciders == game.choices == game.living
