"""The schoolmistress never votes, and before each hanging may bar two householders from voting."""

from tests.engine.tabletop import village

TABLE = "Ana werewolf @farm, Ben @school, Cloé @farm, Dan @tavern, Eva judge, Fil"


def test_she_may_bar_up_to_two_who_are_not_vagabonds():
    game = village(TABLE).until("school")
    assert (game.choices, game.question.most) == (["Ana", "Cloé", "Dan"], 2)
    assert game.until("hanging", school=["Ana"], tavern="Fil").deciders == ["Cloé", "Eva", "Fil"]


def test_she_speaks_before_the_innkeeper_and_may_bar_him():
    assert "tavern" not in village(TABLE).day(school=["Ana", "Dan"]).asked


def test_she_is_asked_again_for_a_second_hanging():
    game = village(TABLE).until("judge", school=["Ana", "Dan"])
    assert game.until("hanging", judge=True, school=["Cloé", "Dan"]).deciders == ["Ana", "Eva", "Fil"]


def test_she_votes_in_no_election_but_may_stand():
    game = village("Ana werewolf, Ben @school, Cloé, Dan", captain="day_1").until("election")
    assert "Ben" not in game.deciders and "Ben" in game.choices
