"""Each night the actor may borrow a power from the stage."""

from tests.engine.tabletop import InTurn, convoy, village, villages


def table(*stage, **settings):
    return village("Ana wolf_father, Ben actor, Cloé elder, Dan, Eva, Fil", stage=stage, **settings)


def test_he_has_the_power_for_one_night_and_the_card_then_leaves_the_game():
    game = table("seer", "fox").night(actor="seer", seer="Ana")
    assert game.public.stage == ("seer", "fox")
    assert "seer" not in game.night().calls
    assert game.public.stage == ("fox",)


def test_the_power_lasts_through_the_day_and_his_own_card_is_shown():
    game = table("hunter").day(actor="hunter", hanging="Ben", hunter="Dan")
    assert (game.dead["Dan"], game.seat("Ben").card) == ("hunter", "actor")


def test_as_a_wolf_he_loses_it_at_once_and_acts_no_more():
    game = table("witch", "fox").night(actor="witch", wolves="Ben", infect=True)
    assert "poison" not in game.asked
    assert "actor" not in game.night().asked


def test_as_a_witch_he_uses_the_villages_potions():
    assert table("witch").night(actor="witch", poison="Dan").potions == ["life"]


def test_he_borrows_no_goal():
    game = table("piper", piper_charms=5).night(actor="piper", piper=["Ana", "Cloé", "Dan", "Eva", "Fil"])
    assert game.outcome == "playing"
    assert "Ben" in game.day(hanging="Ana").winners


def test_nor_an_angels_win():
    assert table("angel").night(actor="angel", wolves="Ben").outcome == "playing"


def test_as_an_elder_he_has_a_spare_life_and_brings_no_curse():
    game = table("elder").day(actor="elder", wolves="Ben", hanging="Ben")
    assert (game.dead, game.view.cursed) == ({"Ben": "hanging"}, False)


def test_he_survives_the_road_as_an_elder_and_the_stage_stays_behind():
    amont, aval = villages(
        "Ana werewolf *, Ben actor, Cloé, Dan", "Eva werewolf *, Fil, Gus, Hana", stage=["elder", "fox"]
    )
    amont.day(actor="elder", captain_exile="Ben")
    convoy(aval.day(captain_exile="Fil"))
    assert "actor" not in aval.night().asked
    assert "Ben" in aval.living


def test_the_curse_takes_both_the_stage_and_a_borrowed_power():
    game = table("hunter", "fox").day(actor="hunter", hanging="Cloé")
    assert game.secrets("Ben").powerless
    assert "actor" not in game.night().asked


def test_as_cupid_he_binds_two_players_on_any_night():
    assert table("cupid").night(actor="cupid", cupid=["Dan", "Eva"]).secrets("Dan").lover is not None
    game = table("cupid").night().night(actor="cupid", cupid=["Dan", "Eva"])
    assert game.told("Dan", "in_love") == [{"player": "Dan", "target": "Eva"}]
    assert "cupid" not in game.night().calls


def test_the_true_cupid_and_his_lovers_sleep_through_a_later_call():
    game = village("Ana werewolf, Ben actor, Cloé cupid, Dan, Eva, Fil", stage=["cupid"])
    game.night(cupid=["Dan", "Eva"]).night(actor="cupid", cupid=["Ana", "Fil"])
    assert game.asked.count("cupid") == len(game.told("Dan", "in_love")) == 1
    assert "cupid" in village("Ana werewolf, Ben actor, Cloé, Dan", stage=["cupid"]).night().night().calls


def test_his_model_turns_him_that_day_and_lapses_with_the_card():
    assert table("wild_child").day(actor="wild_child", wild_child="Dan", hanging="Dan").wolves == [
        "Ana",
        "Ben",
    ]
    assert table("wild_child").day(actor="wild_child", wild_child="Dan").night(wolves="Dan").wolves == ["Ana"]


def test_as_a_wolf_hound_he_may_join_the_wolves_for_good():
    assert table("wolf_hound").night(actor="wolf_hound", wolf_hound="wolves").night().wolves == ["Ana", "Ben"]


def test_as_an_idiot_he_is_spared_and_never_votes_again():
    game = table("idiot").day(actor="idiot", hanging="Ben")
    assert (game.dead, game.seat("Ben").card) == ({}, "actor")
    assert "Ben" not in game.until("hanging").deciders


def test_as_a_servant_he_gives_up_the_actors_card():
    game = table("servant").day(actor="servant", hanging="Cloé", servant="Cloé").night()
    assert (game.secrets("Ben").card, game.secrets("Ben").power) == ("elder", "elder")


def test_as_a_scapegoat_or_a_judge_he_acts_by_day():
    assert table("scapegoat").day(actor="scapegoat", hanging={"Ana": "Dan", "Dan": "Ana"}).dead == {
        "Ben": "scapegoat"
    }
    assert list(table("judge").day(actor="judge", hanging=InTurn("Dan", "Eva"), judge=True).dead) == [
        "Dan",
        "Eva",
    ]


def test_as_a_little_girl_he_can_be_caught_and_can_be_shielded():
    game = village("Ana werewolf, Ben actor, Cloé defender, Dan", stage=["little_girl"])
    assert game.night(actor="little_girl", defender="Ben", wolves="Dan", little_girl=True).dead == {}


def test_the_thiefs_call_is_over_when_he_borrows_it():
    assert "thief" not in table("thief", spare=["seer", "fox"]).night(actor="thief").asked


def test_he_does_not_win_as_a_sectarian():
    assert table("sectarian", group=["Dan"]).night(actor="sectarian", wolves="Dan").outcome == "playing"
