"""On his first night the wolf-hound chooses his side, for good."""

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben wolf_hound, Cloé seer, Dan, Eva"


def test_as_a_wolf_he_hunts_that_very_night_and_the_seer_sees_his_card():
    game = village(TABLE).until("wolves", wolf_hound="wolves", seer="Ben")
    assert game.deciders == ["Ana", "Ben"]
    assert game.told("Cloé", "saw")[0]["card"] == "wolf_hound"


def test_he_chooses_once():
    game = village(TABLE).night(wolf_hound="village", seer="Ben")
    assert "wolf_hound" not in game.night(seer="Ben").calls
    assert "Ben" in game.day(hanging="Ana").winners


def test_cursed_on_his_first_night_he_stays_with_the_village_for_good():
    line = "Ana werewolf, Ben wolf_hound, Cloé elder, Dan angel, Eva servant, Fil"
    game = village(line, elder_curse="night").day(hanging="Cloé")
    assert "wolf_hound" not in game.day(hanging="Fil", servant="Fil").asked
    assert "wolf_hound" not in game.night().asked
    assert "Ben" in game.day(hanging="Ana").winners
