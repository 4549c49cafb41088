"""The servant may give up her card for that of the hanged player, with its powers as new."""

import pytest

from tests.engine.tabletop import InTurn, village


def table(card, **settings):
    return village(f"Ana werewolf, Ben servant, Cloé {card}, Dan, Eva, Fil, Gus", **settings)


def took(card, settings=None, **before):
    return table(card, **settings or {}).day(**before, hanging="Cloé", servant="Cloé")


def test_the_card_that_she_takes_is_neither_shown_nor_acts():
    game = took("hunter")
    assert (game.secrets("Ben").card, game.seat("Cloé").card) == ("hunter", None)
    assert "hunter" not in game.asked
    assert game.announced("servant_took") == [{"player": "Ben", "target": "Cloé"}]


def test_the_last_wolfs_card_keeps_the_game_going():
    game = table("villager").day(hanging="Ana", servant="Ana")
    assert (game.outcome, game.wolves) == ("playing", ["Ben"])


@pytest.mark.parametrize(("takes", "asked"), [("hanged", False), ("any", True)])
def test_whether_she_may_take_from_the_nights_dead(takes, asked):
    assert ("servant" in table("villager", servant_takes=takes).night(wolves="Dan").asked) is asked


def test_in_love_she_is_not_asked():
    assert "servant" not in table("cupid").day(cupid=["Ben", "Dan"], hanging="Eva").asked


def test_under_the_curse_she_is_not_asked():
    assert "servant" not in table("elder").day(hanging="Cloé").day(hanging="Dan").asked


def test_an_elders_card_brings_no_curse_and_a_new_spare_life():
    game = took("elder", wolves="Cloé")
    assert not game.view.cursed
    assert "Ben" in game.night(wolves="Ben").living


@pytest.mark.parametrize(("refills", "potions"), [(True, ["life", "death"]), (False, ["life"])])
def test_whether_a_witchs_card_refills_the_potions(refills, potions):
    assert took("witch", {"servant_refills_potions": refills}, poison="Dan").potions == potions


def test_she_loses_her_charm_and_as_a_piper_starts_again():
    game = took("piper", piper=["Ben", "Dan"])
    assert game.charmed == ["Dan"]
    assert "Dan" in game.until("piper").choices


def test_she_takes_none_of_his_states_and_keeps_her_own_infection():
    assert took("wolf_father", wolves="Dan", infect=True).wolves == ["Ana", "Ben", "Dan"]
    line = "Ana wolf_father, Ben servant, Cloé, Dan, Eva"
    assert village(line).day(wolves="Cloé", infect=True, hanging="Cloé", servant="Cloé").wolves == ["Ana"]
    assert village(line).day(wolves="Ben", infect=True, hanging="Cloé", servant="Cloé").wolves == [
        "Ana",
        "Ben",
    ]


def test_as_captain_she_hands_the_office_on():
    game = village("Ana werewolf, Ben servant *, Cloé, Dan, Eva")
    assert game.day(hanging="Cloé", servant="Cloé", successor="Dan").captain == "Dan"


def test_his_lover_still_dies():
    assert took("cupid", cupid=["Cloé", "Dan"]).dead == {"Cloé": "hanging", "Dan": "grief"}


def test_cupids_call_does_not_come_again():
    assert "cupid" not in took("cupid", cupid=["Dan", "Eva"]).night().asked


def test_as_a_wild_child_she_chooses_a_model():
    game = took("wild_child", wild_child="Dan").night(wild_child="Eva", wolves="Dan")
    assert game.wolves == ["Ana"]


def test_as_a_wolf_hound_she_chooses_her_side():
    assert took("wolf_hound", wolf_hound="village").night(wolf_hound="wolves").wolves == ["Ana", "Ben"]


def test_as_an_idiot_she_votes_and_is_spared_once():
    game = table("idiot").day(hanging="Cloé").day(hanging="Cloé", servant="Cloé")
    assert not game.seat("Ben").voteless
    assert "Ben" in game.day(hanging="Ben").living


def test_as_a_judge_she_may_call_a_second_hanging_at_once_and_agrees_her_sign_that_night():
    game = table("judge").day(hanging=InTurn("Cloé", "Dan"), servant="Cloé", judge=True)
    assert list(game.dead) == ["Cloé", "Dan"]
    assert "judge_sign" in game.night().calls


def test_as_a_pyromaniac_she_has_a_new_fire():
    game = village("Ana werewolf @farm, Ben servant, Cloé pyromaniac, Dan @farm, Eva")
    game.day(pyromaniac="Ana", hanging="Cloé", servant="Cloé")
    assert game.night(pyromaniac="Dan").buildings == {}


def test_as_an_actor_she_finds_the_stage_as_he_left_it():
    game = took("actor", {"stage": ["hunter", "fox"]}, actor="hunter")
    assert "hunter" not in game.asked
    assert game.until("actor").question.options == ["fox"]


def test_as_a_sectarian_she_plays_for_her_own_half():
    game = took("sectarian", {"group": ["Cloé", "Dan"]}).night(wolves="Dan")
    assert (game.outcome, game.winners) == ("sectarian", ["Ben"])


def test_a_villager_villagers_card_is_face_up_for_her_too():
    assert took("villager_villager").seat("Ben").card == "villager_villager"


def test_as_a_wolf_father_she_has_his_infection_anew():
    assert "Eva" in took("wolf_father", wolves="Dan", infect=True).night(wolves="Eva", infect=True).wolves


def test_the_thiefs_call_does_not_come_again():
    assert "thief" not in took("thief", {"spare": ["seer", "fox"]}).night().asked
