"""Each village has an outcome of its own."""

from tests.engine.tabletop import convoy, villages

AMONT = "Ana werewolf, Ben *, Cloé, Dan, Eva"
AVAL = "Gus werewolf, Hana werewolf, Ivo *, Jade, Karl"


def exchange(arrival):
    amont, aval = villages(AMONT, AVAL)
    amont.day(captain_exile="Ana")
    convoy(aval.day(captain_exile=arrival))
    return amont.day(), aval


def test_to_exile_the_last_wolf_wins_with_the_newcomer():
    amont, aval = exchange("Jade")
    assert (amont.outcome, amont.winners) == ("village", ["Ben", "Cloé", "Dan", "Eva", "Jade"])
    assert aval.outcome == "playing" and not amont.game.over


def test_but_not_if_a_wolf_arrives():
    assert exchange("Gus")[0].outcome == "playing"


def test_the_last_village_in_play_goes_on_alone_and_ends_the_game():
    _, aval = exchange("Jade")
    aval.night().day(hanging="Ana").day(hanging="Gus").day(hanging="Hana")
    assert aval.game.over
