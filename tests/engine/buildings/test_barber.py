"""The barber has one stroke of the razor, which costs him his life unless it kills a wolf."""

from tests.engine.tabletop import InTurn, village

TABLE = "Ana werewolf @farm, Ben @barber, Cloé @farm, Dan wolf_father, Eva"


def test_he_kills_a_wolf_and_lives_with_his_razor_spent():
    game = village(TABLE).day(barber="Ana")
    assert game.dead == {"Ana": "barber"}
    assert game.until("debate").powers == {}


def test_he_dies_with_an_innocent():
    assert village(TABLE).day(barber="Cloé").dead == {"Ben": "remorse", "Cloé": "barber"}


def test_the_infected_are_wolves_to_him():
    assert village(TABLE).day(wolves="Cloé", infect=True, barber="Cloé").dead == {"Cloé": "barber"}


def test_he_does_not_find_vagabonds():
    assert village(TABLE).until("debate").powers == {"barber": ["Ana", "Cloé"]}


def test_a_new_barber_has_the_razor_that_same_day():
    game = village("Ana werewolf @bailiff, Ben @barber, Cloé @bakery, Dan, Eva")
    game.day(barber=InTurn("Cloé", "Ana"), house=InTurn(("barber", "Dan"), ("bakery", "Eva")))
    assert game.outcome == "village"
