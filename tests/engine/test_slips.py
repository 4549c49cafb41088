"""Reviving, going home, moving, and undoing a village's end: a slip costs nobody else anything."""

import pytest

from meneur import Game, Refusal, Rewind
from meneur.engine.views import Upset
from tests.engine.tabletop import Room, convoy, through_json, village, villages

AMONT = "Ana werewolf *, Ben, Cloé, Dan, Eva"
BOURG = "Gus werewolf, Hana *, Ivo, Jade, Karl, Léa"
AVAL = "Max werewolf, Nina *, Oscar, Paul, Rose"


def test_reviving_leaves_no_protection_against_a_later_bite():
    room = village(AMONT).until("wolves").correct("kill", "Eva").correct("revive", "Eva")
    assert room.night(wolves="Eva").dead == {"Eva": "wolves"}


def test_nor_does_sparing_the_packs_victim():
    room = (
        village("Ana big_bad_wolf, Ben, Cloé, Dan")
        .until("big_bad_wolf", wolves="Dan")
        .correct("revive", "Dan")
    )
    assert room.night(big_bad_wolf="Dan").dead == {"Dan": "big_bad_wolf"}


def test_reviving_cancels_a_death_by_fire():
    room = village("Ana werewolf, Ben @farm, Cloé pyromaniac, Dan").until(
        "recap", pyromaniac="Ben", wolves="Ben"
    )
    assert room.correct("revive", "Ana").night().dead == {}


@pytest.mark.parametrize("step", ["nightfall", "wolves"])
@pytest.mark.parametrize("curse", ["game", "night"])
def test_reviving_an_elder_lifts_his_curse(curse, step):
    room = village("Ana werewolf, Ben elder, Cloé witch, Dan", elder_curse=curse).until("hanging")
    assert "poison" in room.until(step, hanging="Ben").correct("revive", "Ben").night().asked


def test_but_not_another_elders():
    room = village("Ana werewolf, Ben elder, Cloé elder, Dan, Eva").day(hanging="Ben").day(hanging="Cloé")
    assert room.correct("revive", "Ben").view.cursed
    assert not room.correct("revive", "Cloé").view.cursed


def test_undo_says_whose_death_it_would_take_back():
    room = village(AMONT).day(hanging="Dan")
    assert room.names(room.view.undo.killed) == ["Dan"]


def test_a_wolf_who_goes_home_does_not_tire_the_big_bad_wolf():
    room = village("Ana werewolf, Ben big_bad_wolf, Cloé werewolf, Dan, Eva").correct("leave", "Ana")
    assert "big_bad_wolf" in room.night().asked
    assert "big_bad_wolf" in room.day(hanging="Cloé").correct("revive", "Cloé").night().asked


@pytest.mark.parametrize("night", [{"wolves": "Eva"}, {"poison": "Eva"}, {"wolves": "Eva", "heal": "Eva"}])
def test_a_threatened_player_cannot_be_moved(night):
    amont, _ = villages("Ana werewolf, Ben witch, Cloé, Eva", BOURG)
    with pytest.raises(Refusal, match="threatened"):
        amont.until("recap", **night).correct("move", "Eva", "Aval")


def test_nor_can_a_rusted_wolf():
    amont, _ = villages("Ana werewolf *, Ben knight, Cloé, Eva", BOURG)
    with pytest.raises(Refusal, match="threatened"):
        amont.night(wolves="Ben").correct("move", "Ana", "Aval")


def test_nobody_moves_to_a_village_that_is_full_or_out_of_play():
    crowd = ", ".join(["Max werewolf", *(f"P{number}" for number in range(59))])
    amont, bourg, _ = villages(AMONT, BOURG, crowd)
    bourg.day(hanging="Gus")
    for destination, cause in [("Aval", "destination_full"), ("Bourg", "out_of_play")]:
        with pytest.raises(Refusal, match=cause):
            amont.correct("move", "Eva", destination)


def after_amonts_end():
    amont, bourg = villages(AMONT, BOURG)
    bourg.until("hanging")
    amont.day(hanging="Ana")
    return amont, bourg.until("ready")


@pytest.mark.parametrize("how_far", ["ready", "convoy", "nightfall", "wolves"])
def test_undoing_an_end_keeps_the_others_corrections_and_tells_them(how_far):
    amont, bourg = after_amonts_end()
    bourg.correct("leave", "Ivo").correct("rename", "Jade", text="Zoé")
    if how_far != "ready":
        bourg.until("convoy")
    if how_far in ("nightfall", "wolves"):
        convoy(bourg)
    if how_far == "wolves":
        bourg.until("wolves")
    bourg.correct("rename", "Karl", text="Yann")
    assert (amont.undo().step, bourg.step) == ("ending", "captain_exile")
    assert bourg.living == ["Gus", "Hana", "Zoé", "Yann", "Léa"]
    assert (bourg.view.upset.reopened_by, bourg.view.upset.lost) == (0, ())
    assert Room(Game.replay(bourg.game.setup, through_json(bourg.game.log)), 1).view == bourg.view
    assert bourg.answer("Léa").view.upset.reopened_by is None


def test_it_keeps_a_vote_that_a_correction_led_to():
    amont, bourg = after_amonts_end()
    bourg.correct("leave", "Hana").until("convoy", election="Ivo")
    amont.undo()
    assert (bourg.step, bourg.deciders) == ("captain_exile", ["Ivo"])


def test_once_another_village_has_decided_something_only_a_rewind_will_do():
    amont, bourg = after_amonts_end()
    bourg.answer().until("recap", wolves="Ivo")
    assert amont.view.undo is None and amont.view.upset.needs_rewind
    amont.game.apply(Rewind(amont.game.rewind_token))
    assert not amont.view.upset.needs_rewind and amont.undo().step == "ending"


def test_a_rename_after_the_end_does_not_stand_in_the_way():
    amont, bourg = after_amonts_end()
    amont.correct("rename", "Eva", text="Zoé")
    bourg.answer()
    assert amont.undo().step == "ending" and "Zoé" in amont.living


def test_with_three_villages_the_travellers_come_back_with_what_was_put_right_about_them():
    amont, bourg, aval = villages(AMONT, BOURG, AVAL)
    amont.day(hanging="Ana")
    bourg.day(captain_exile="Ivo")
    convoy(aval.day(captain_exile="Rose"))
    bourg.correct("rename", "Rose", text="Zoé").correct("seat", "Zoé", after="Gus")
    amont.undo()
    assert aval.seat("Zoé").leaving and bourg.seat("Ivo").leaving
    assert [move.kind for move in bourg.view.upset.lost] == ["seat"]


def test_an_exile_that_no_longer_holds_is_named_to_its_gm():
    amont, bourg, aval = villages("Ana werewolf *, Ben, Cloé, Dan", BOURG, AVAL)
    bourg.day(hanging="Gus")
    amont.day(desert="Aval")
    bourg.undo()
    assert (amont.step, amont.question.options) == ("desert", ["Bourg"])
    assert [(move.kind, move.answer) for move in amont.view.upset.lost] == [("desert", "Aval")]
    assert aval.view.upset.reopened_by is None


def rewound(room):
    room.game.apply(Rewind(room.game.rewind_token))
    return [(move.kind, move.name) for move in room.view.upset.lost]


def test_a_rewind_names_each_gms_lost_corrections_to_him_alone_until_he_goes_on():
    amont, bourg = villages(AMONT, BOURG)
    amont.day(captain_exile="Ben")
    convoy(bourg.day(captain_exile="Ivo"))
    amont.correct("arrive", text="Paul", option="villager").correct("rename", "Eva", text="Zoé")
    assert rewound(amont) == [("arrive", "Paul"), ("rename", "Zoé")]
    assert (bourg.view.upset.rewound, bourg.view.upset.lost) == (True, ())
    assert Room(Game.replay(amont.game.setup, through_json(amont.game.log)), 0).view == amont.view
    assert amont.answer().view.upset == Upset()


def test_two_rewinds_in_a_row_name_what_both_have_cost():
    amont, bourg = villages(f"{AMONT}, Fil, Sam, Tom", f"{BOURG}, Ugo, Val")
    for newcomer, exiles in (("Paul", ("Ben", "Ivo")), ("Rose", ("Dan", "Jade"))):
        amont.until("captain_exile").day(captain_exile=exiles[0])
        convoy(bourg.until("captain_exile").day(captain_exile=exiles[1]))
        amont.correct("arrive", text=newcomer, option="villager")
    assert amont.game.rewind_day == 2
    assert rewound(amont) == [("arrive", "Rose")]
    assert amont.game.rewind_day == 1
    assert sorted(rewound(amont)) == [("arrive", "Paul"), ("arrive", "Rose")]
    assert amont.game.rewind_day is None


def test_a_rewind_keeps_what_was_put_right_during_the_wait():
    amont, bourg = villages(AMONT, BOURG)
    amont.day(captain_exile="Ben").correct("rename", "Eva", text="Zoé")
    convoy(bourg.day(captain_exile="Ivo"))
    amont.game.apply(Rewind(amont.game.rewind_token))
    assert amont.step == "ready" and "Zoé" in amont.living
