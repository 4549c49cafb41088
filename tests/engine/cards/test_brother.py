"""The brothers wake together and see each other."""

from tests.engine.tabletop import village


def test_they_see_each_other_and_not_the_sisters():
    game = village("Ana werewolf, Ben brother, Cloé sister, Dan brother, Eva sister").night()
    assert game.told("Ben", "brothers_met") == [{"players": ["Ben", "Dan"]}]
    assert game.told("Ben", "sisters_met") == []


def test_an_infected_brother_still_meets_the_others():
    game = village("Ana wolf_father, Ben brother, Cloé, Dan brother", siblings_every=1)
    game.night(wolves="Ben", infect=True).night()
    assert game.told("Dan", "brothers_met")[1] == {"players": ["Ben", "Dan"]}
