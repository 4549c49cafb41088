"""Once, the confessor may learn another player's card, in private."""

from tests.engine.tabletop import village


def test_he_learns_a_card_once_and_the_village_only_whose():
    game = village("Ana werewolf, Ben @church, Cloé, Dan").day(church="Ana")
    assert game.told("Ben", "confessed") == [{"player": "Ben", "target": "Ana", "card": "werewolf"}]
    assert game.announced("confession") == [{"player": "Ben", "target": "Ana"}]
    assert game.until("debate").powers == {}


def test_he_does_not_learn_of_an_infection():
    game = village("Ana wolf_father, Ben @church, Cloé, Dan").day(wolves="Dan", infect=True, church="Dan")
    assert game.told("Ben", "confessed")[0]["card"] == "villager"
