"""Once a game the pyromaniac burns a building down."""

from tests.engine.tabletop import village

TABLE = "Ana wolf_father, Ben pyromaniac, Cloé @farm, Dan big_bad_wolf, Eva @bailiff, Fil"


def test_the_building_is_gone_for_good_and_he_burns_no_other():
    game = village(TABLE).day(pyromaniac="Cloé")
    assert (game.buildings, game.public.empty_buildings) == ({"Eva": "bailiff"}, ())
    assert "pyromaniac" not in game.night().asked


def test_the_packs_victim_lives_and_the_first_wolf_to_his_right_dies():
    assert village(TABLE).night(pyromaniac="Cloé", wolves="Cloé").dead == {"Ana": "fire"}


def test_the_big_bad_wolfs_victim_is_not_saved():
    assert village(TABLE).night(pyromaniac="Cloé", big_bad_wolf="Cloé").dead == {"Cloé": "big_bad_wolf"}


def test_an_infected_victim_brings_no_death_by_fire():
    game = village(TABLE).night(pyromaniac="Cloé", wolves="Cloé", infect=True)
    assert (game.dead, game.buildings) == ({}, {"Eva": "bailiff"})


def test_he_is_not_called_where_there_is_no_building():
    assert village("Ana werewolf, Ben pyromaniac, Cloé, Dan").night().calls == ["wolves"]


def test_the_wolf_burns_even_if_the_witch_heals_the_victim():
    game = village(f"{TABLE} witch").night(pyromaniac="Cloé", wolves="Cloé", heal="Cloé")
    assert game.dead == {"Ana": "fire"}
