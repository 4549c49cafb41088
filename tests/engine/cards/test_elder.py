"""The elder survives a first bite. His death may curse the village's powers."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben elder, Cloé witch, Dan hunter, Eva, Fil"


@pytest.mark.parametrize("lives", [1, 2, 3])
def test_it_takes_as_many_bites_as_he_has_lives(lives):
    game = village(TABLE, elder_lives=lives)
    for _ in range(lives):
        assert game.dead == {}
        game.night(wolves="Ben")
    assert game.dead == {"Ben": "wolves"}


def test_a_healed_bite_costs_him_no_life():
    assert village(TABLE).night(wolves="Ben", heal="Ben").night(wolves="Ben").dead == {}


def test_killed_by_the_village_he_takes_its_powers_away_for_good():
    game = village(TABLE).day(hanging="Ben")
    assert game.night(wolves="Dan").asked == ["wolves"]
    assert "poison" not in game.night().asked


@pytest.mark.parametrize(("by", "cursed"), [("village", False), ("any", True)])
def test_whether_a_bite_brings_the_curse(by, cursed):
    assert village(TABLE, elder_lives=1, elder_curse_by=by).night(wolves="Ben").view.cursed is cursed


def test_the_curse_falls_only_once_the_deaths_are_settled():
    game = village(TABLE).night(wolves="Dan", poison="Ben", hunter="Eva")
    assert game.view.cursed and game.dead["Eva"] == "hunter"


def test_a_curse_of_one_night_spares_the_day_before_it_and_the_night_after():
    game = village(TABLE, elder_curse="night").day(poison="Ben", hanging="Dan", hunter="Eva")
    assert game.night(wolves="Fil").asked == ["wolves"]
    game.correct("potion", option="death")
    assert "poison" in game.night().asked


def test_the_house_rules_may_do_without_the_curse():
    assert "poison" in village(TABLE, elder_curse="none").day(hanging="Ben").night().asked


def test_the_curse_spares_wolves_the_piper_and_buildings():
    game = village("Ana wolf_father, Ben elder, Cloé piper, Dan witch, Eva @church, Fil", piper_may_pass=True)
    game.day(wolves="Dan", infect=True, hanging="Ben")
    assert game.day(church="Ana").asked == ["wolves", "poison", "piper", "debate", "debate", "hanging"]


def test_the_curse_takes_another_elders_spare_life():
    game = village("Ana werewolf, Ben elder, Cloé elder, Dan, Eva").day(hanging="Ben")
    assert game.night(wolves="Cloé").dead["Cloé"] == "wolves"


def test_the_curse_takes_the_rust_and_the_growl_and_leaves_grief():
    game = village("Ana werewolf, Ben bear_tamer, Cloé knight, Dan elder, Eva cupid, Fil")
    game.day(cupid=["Cloé", "Fil"], hanging="Dan").night(wolves="Cloé")
    assert (len(game.announced("growled")), game.secrets("Ana").rusted) == (1, False)
    assert game.dead["Fil"] == "grief"
