"""A GM's corrections: by day their consequences are settled at once, and at night they wait for dawn."""

import pytest

from meneur import Refusal
from tests.engine.tabletop import convoy, village, villages

TABLE = "Ana werewolf, Ben hunter, Cloé witch, Dan *, Eva, Fil"
HOUSED = "Ana werewolf @bailiff, Ben @church, Cloé @farm, Dan @farm, Eva, Fil"
AVAL = "Gus werewolf, Hana *, Ivo, Jade, Karl"
at_any_hour = pytest.mark.parametrize("step", ["wolves", "hanging"])


def test_a_death_by_day_is_settled_before_the_vote_is_put_again():
    game = village(TABLE).until("hanging").correct("kill", "Ben")
    assert game.step == "hunter"
    assert game.answer("Eva").choices == game.deciders == ["Ana", "Cloé", "Dan", "Fil"]


def test_a_death_at_night_waits_for_dawn():
    game = village(TABLE).until("wolves").correct("kill", "Eva")
    assert (game.step, game.dead) == ("wolves", {})
    assert game.night().dead == {"Eva": "gm"}


@at_any_hour
def test_the_revived_are_back_in_the_open_question(step):
    game = village(TABLE).day(wolves="Eva").until(step).correct("revive", "Eva")
    assert game.dead == {} and "Eva" in game.choices


def test_reviving_tonights_victim_spares_him():
    assert village(TABLE).until("recap", wolves="Eva").correct("revive", "Eva").night().dead == {}


def test_reviving_the_last_wolf_calls_the_ending_off():
    game = village(TABLE).until("ending", hanging="Ana").correct("revive", "Ana")
    assert (game.step, game.outcome) == ("nightfall", "playing")


def test_a_revived_card_is_called_again():
    assert "witch" in village(TABLE).day(hanging="Cloé").correct("revive", "Cloé").night().calls


def test_a_card_changed_at_night_is_called_if_its_turn_is_still_to_come():
    game = village(TABLE).until("wolves").correct("card", "Eva", "raven")
    assert game.until("raven").deciders == ["Eva"]


@at_any_hour
def test_a_new_wild_child_chooses_his_model_on_the_next_night(step):
    game = village(TABLE).until(step).correct("card", "Eva", "wild_child")
    assert game.until("wild_child").deciders == ["Eva"]


def test_a_card_taken_away_withdraws_its_open_question_and_leaves_its_call_open():
    game = village(TABLE).until("poison").correct("card", "Cloé", "villager")
    assert (game.step, game.view.call) == ("call", "witch")


def test_taking_the_last_wolfs_card_by_day_ends_the_village():
    assert village(TABLE).until("hanging").correct("card", "Ana", "villager").step == "ending"


def test_a_side_changed_at_night_changes_the_open_pack():
    game = village(TABLE).until("wolves").correct("side", "Eva", "wolves")
    assert game.deciders == ["Ana", "Eva"]
    assert game.correct("side", "Eva", "village").deciders == ["Ana"]


def test_a_side_changed_by_day_counts_for_victory():
    assert (
        village(TABLE).until("hanging").correct("side", "Eva", "wolves").day(hanging="Ana").outcome
        == "playing"
    )


@at_any_hour
def test_a_seat_is_changed(step):
    game = village(TABLE).until(step).correct("seat", "Fil", after="Ben")
    assert game.choices[-5:] == ["Ben", "Fil", "Cloé", "Dan", "Eva"]


@at_any_hour
def test_a_building_passes_from_its_holder_to_another(step):
    game = village(HOUSED).until(step).correct("house", "Eva", "church")
    assert (game.step, game.seat("Eva").building, game.seat("Ben").building) == (step, "church", None)


@pytest.mark.parametrize(("step", "then"), [("wolves", "wolves"), ("hanging", "house")])
def test_a_building_taken_away_is_given_out_by_day(step, then):
    assert village(HOUSED).until(step).correct("house", "Ben").step == then


@at_any_hour
def test_the_office_is_given_to_another(step):
    game = village(TABLE).until(step).correct("captain", "Eva")
    assert (game.step, game.captain) == (step, "Eva")


@pytest.mark.parametrize(("step", "then"), [("wolves", "wolves"), ("hanging", "election")])
def test_an_emptied_office_is_filled_by_day(step, then):
    assert village(TABLE).until(step).correct("captain").step == then


def test_a_potion_is_taken_away_at_night_and_given_back_by_day():
    game = village(TABLE).until("poison").correct("potion", option="death")
    assert (game.step, game.potions) == ("recap", ["life"])
    assert "poison" in game.until("hanging").correct("potion", option="death").night().asked


@at_any_hour
def test_a_player_moves_to_another_village_and_back_by_an_undo(step):
    amont, aval = villages(TABLE, AVAL)
    aval.until("wolves")
    amont.until(step).correct("move", "Eva", "Aval")
    assert "Eva" not in amont.choices and "Eva" in aval.choices
    amont.undo()
    assert "Eva" in amont.choices and "Eva" not in aval.choices


def test_a_move_that_the_other_village_has_built_on_cannot_be_undone():
    amont, aval = villages(TABLE, AVAL)
    amont.correct("move", "Eva", "Aval")
    aval.night(wolves="Eva")
    assert amont.view.undo is None


@at_any_hour
@pytest.mark.parametrize("kind", ["rename", "substitute"])
def test_a_new_name_breaks_no_bond(kind, step):
    game = village("Ana werewolf, Ben cupid, Cloé, Dan, Eva").until(step, cupid=["Dan", "Eva"])
    game.correct(kind, "Eva", text=" Zoé ")
    assert game.day(hanging="Dan").dead == {"Dan": "hanging", "Zoé": "grief"}


@at_any_hour
def test_a_remark_is_for_the_gm_alone(step):
    game = village(TABLE).until(step)
    before = game.seen_by("Ana")
    assert game.correct("remark", "Ana", text="winks").secrets("Ana").remark == "winks"
    assert game.seen_by("Ana") == before


def test_a_question_that_may_not_be_passed_can_be_skipped():
    assert village(TABLE, wolves_may_pass=False).until("wolves").correct("skip").night().dead == {}
    assert village(TABLE).until("hunter", hanging="Ben").correct("skip").dead == {"Ben": "hanging"}


@pytest.mark.parametrize(
    ("correction", "text", "cause"),
    [
        (("kill", "Eva"), None, "correction.dead"),
        (("kill",), None, "correction.player"),
        (("revive", "Ben"), None, "correction.alive"),
        (("card", "Ben", "sear"), None, "nearest='seer'"),
        (("side", "Ana", "village"), None, "wolf_card"),
        (("house", "Ben", "farm"), None, "unknown.building"),
        (("potion", None, "love"), None, "unknown.potion"),
        (("move", "Ben", "Aval"), None, "unknown.village"),
        (("rename", "Ben"), "ana", "name_twice"),
        (("arrive",), " ", "no_name"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused_with_its_cause(correction, text, cause):
    game = village(TABLE).until("hanging", wolves="Eva")
    with pytest.raises(Refusal, match=cause):
        game.correct(*correction, text=text)


def test_nobody_is_hanged_after_the_last_wolf_has_left():
    game = village(TABLE).until("hanging").correct("leave", "Ana")
    assert game.answer().outcome == "village"


def test_a_captain_who_leaves_while_choosing_is_replaced_and_the_exile_still_named():
    amont, _ = villages(TABLE, AVAL)
    amont.until("captain_exile").correct("leave", "Dan")
    assert amont.until("captain_exile", election="Eva").deciders == ["Eva"]


@pytest.mark.parametrize(("exile", "kind"), [("Eva", "captain_exile"), ("Fil", "council_exile")])
def test_a_chosen_exile_who_leaves_is_replaced(exile, kind):
    amont, aval = villages("Ana werewolf @farm *, Ben, Cloé, Dan, Eva, Fil", AVAL)
    amont.day(captain_exile="Eva", council_exile="Fil").correct("leave", exile)
    assert amont.step == kind
    amont.day(**{kind: "Ben"})
    convoy(aval.day(captain_exile="Ivo"))
    assert "Ben" in aval.living


def test_before_night_1_a_latecomer_is_seated_like_anyone():
    game = (
        village(TABLE, captain="day_1")
        .correct("captain")
        .correct("arrive", None, "seer", after="Ana", text="Zoé")
    )
    assert game.until("election", seer="Ana").choices[:2] == ["Ana", "Zoé"]


def test_later_he_enters_as_a_traveller():
    game = village(TABLE).until("hanging").correct("arrive", None, "seer", text="Zoé")
    assert game.step == "handover" and game.seat("Zoé").newcomer
    assert game.until("seer").deciders == ["Zoé"]


def test_at_night_he_can_be_bitten_at_once():
    assert "Zoé" in village(TABLE).until("wolves").correct("arrive", text="Zoé").choices


def test_his_drawn_card_is_a_plain_one_and_an_undo_does_not_draw_it_again():
    drawn = set()
    for seed in range(12):
        game = village("Ana wolf_father, Ben white_wolf, Cloé hunter, Dan witch", seed=seed)
        card = game.correct("arrive", text="Zoé").secrets("Zoé").card
        assert game.undo().correct("arrive", text="Zoé").secrets("Zoé").card == card
        drawn.add(card)
    assert drawn == {"villager", "werewolf"}


def test_who_goes_home_shows_his_card_and_frees_his_house_and_office():
    game = village("Ana werewolf, Ben hunter @church *, Cloé, Dan").until("hanging").correct("leave", "Ben")
    assert (game.seat("Ben").card, game.seat("Ben").went_home) == ("hunter", True)
    assert (game.public.empty_buildings, game.step) == (("church",), "election")


@pytest.mark.parametrize("card", ["hunter", "knight", "elder"])
def test_he_brings_no_shot_rust_curse_or_grief(card):
    game = village(f"Ana werewolf, Ben {card}, Cloé cupid, Dan, Eva", elder_curse_by="any")
    game.until("hanging", cupid=["Ben", "Dan"]).correct("leave", "Ben").night()
    assert (game.dead, game.view.cursed) == ({"Ben": "left"}, False)


def test_nor_a_revolt():
    game = village(HOUSED + ", Gus").day(hanging="Gus").until("wolves").correct("leave", "Eva")
    assert "revolt" not in game.day().asked


def test_but_a_wild_child_whose_model_he_was_turns():
    game = village("Ana werewolf, Ben wild_child, Cloé, Dan").until("hanging", wild_child="Dan")
    assert game.correct("leave", "Dan").wolves == ["Ana", "Ben"]


def test_at_night_he_is_out_at_once_and_victory_waits_for_dawn():
    game = village(TABLE).until("wolves").correct("leave", "Ana")
    assert (game.step, game.seat("Ana").card) == ("poison", None)
    assert game.night().outcome == "village"


def test_a_card_added_in_one_village_changes_no_call_in_another_before_the_convoy():
    amont, aval = villages(TABLE, AVAL)
    amont.day(captain_exile="Eva")
    convoy(aval.day(captain_exile="Ivo"))
    amont.night().day(hanging="Cloé", captain_exile="Ivo")
    convoy(aval.night().day(captain_exile="Eva"))
    amont.until("wolves").correct("arrive", None, "witch", text="Zoé")
    assert "witch" not in aval.night().calls
    aval.day(captain_exile="Jade")
    convoy(amont.day(captain_exile="Zoé"))
    assert "witch" in aval.night().calls


def test_a_rename_cannot_be_undone_once_another_village_has_used_the_old_name():
    amont, aval = villages(TABLE, AVAL)
    amont.correct("rename", "Eva", text="Zoé")
    before = aval.correct("arrive", text="Eva").night(wolves="Ivo").view
    with pytest.raises(Refusal, match="nothing_to_undo"):
        amont.undo()
    assert aval.view == before
