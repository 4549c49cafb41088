"""Once a game the wolf father may infect the pack's victim."""

from tests.engine.tabletop import village

TABLE = "Ana wolf_father, Ben witch, Cloé elder, Dan hunter, Eva"


def test_the_victim_is_a_wolf_at_once_and_is_not_bitten():
    game = village(TABLE).night(wolves="Eva", infect=True)
    assert (game.wolves, game.dead) == (["Ana", "Eva"], {})
    assert game.told("Ben", "shown_bitten")[0]["players"] == []


def test_he_infects_once():
    assert "infect" not in village(TABLE).night(wolves="Eva", infect=True).night(wolves="Ben").asked


def test_the_infected_keep_their_power_and_show_only_their_card():
    game = village(TABLE).day(wolves="Dan", infect=True, hanging="Dan", hunter="Eva")
    assert game.announced("card_shown")[0] == {"player": "Dan", "card": "hunter"}


def test_it_fails_on_a_spare_life_and_is_spent():
    game = village(TABLE).night(wolves="Cloé", infect=True)
    assert game.wolves == ["Ana"]
    assert game.night(wolves="Cloé").dead == {"Cloé": "wolves"}
    assert "infect" not in game.asked


def test_two_fathers_make_one_attempt_a_night():
    game = village("Ana wolf_father, Ben wolf_father, Cloé elder, Dan")
    assert game.night(wolves="Cloé", infect=True).asked.count("infect") == 1
    assert game.night(wolves="Cloé", infect=True).wolves == ["Ana", "Ben", "Cloé"]


def test_in_the_published_order_he_has_a_call_of_his_own():
    assert village(TABLE).night().calls == ["wolf_father_sign", "wolves", "witch"]
    assert village(TABLE, night_order="published").night().calls == ["wolves", "wolf_father", "witch"]
