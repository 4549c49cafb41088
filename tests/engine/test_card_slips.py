"""A card that was recorded wrongly or changes hands, during its call or after it."""

import pytest

from meneur import Game, Refusal
from tests.engine.tabletop import Room, through_json, village, villages

TABLE = "Ana werewolf, Ben cupid, Cloé seer, Dan witch, Eva, Fil, Gus"


def swap(room, one, other):
    return room.correct("swap_cards", one, after=other)


def in_two_steps(kind, *, holder_first):
    def correct(room, holder, other):
        steps = [(holder, "villager"), (other, room.secrets(holder).card)]
        for player, card in steps if holder_first else reversed(steps):
            room.correct(kind, player, card)
        return room

    return correct


in_any_way = pytest.mark.parametrize(
    "put_right",
    [
        swap,
        *(
            in_two_steps(kind, holder_first=first)
            for kind in ("card", "true_card")
            for first in (True, False)
        ),
    ],
)


def answers(room, moves):
    return [
        (move.kind, move.answer if move.answer is None else room.names([move.answer])[0]) for move in moves
    ]


@in_any_way
@pytest.mark.parametrize(
    "card",
    [
        "thief",
        "actor",
        "cupid",
        "wolf_hound",
        "wild_child",
        "pyromaniac",
        "defender",
        "seer",
        "fox",
        "gypsy",
        "piper",
        "raven",
    ],
)
def test_during_its_call_the_new_holder_takes_the_turn(card, put_right):
    line = f"Ana werewolf @farm, Ben {card}, Cloé, Dan, Eva"
    room = put_right(village(line, spare=["fox"], stage=["fox"]).until(card), "Ben", "Eva")
    assert (room.step, room.deciders) == (card, ["Eva"])


@in_any_way
def test_a_new_witch_is_asked_both_questions(put_right):
    room = village("Ana werewolf, Ben witch, Cloé, Dan, Eva").until("poison", wolves="Dan")
    assert (put_right(room, "Ben", "Eva").step, room.deciders) == ("heal", ["Eva"])
    assert (room.answer("Dan").step, room.deciders) == ("poison", ["Eva"])
    assert room.answer().step == "recap"


@in_any_way
def test_a_lone_wolfs_call_waits_for_the_true_one(put_right):
    room = put_right(village("Ana werewolf, Ben, Cloé, Dan").until("wolves"), "Ana", "Dan")
    assert (room.step, room.deciders) == ("wolves", ["Dan"])


def test_a_seer_found_out_as_she_is_shown_a_card_leaves_the_turn_to_the_true_one():
    room = swap(village("Ana werewolf, Ben seer, Cloé, Dan").until("show", seer="Ana"), "Ben", "Dan")
    assert (room.answer().step, room.deciders) == ("seer", ["Dan"])


def test_a_new_sister_meets_the_other():
    room = village("Ana werewolf, Ben sister, Cloé sister, Dan").until("call")
    assert swap(room, "Ben", "Dan").told("Dan", "sisters_met") == [{"players": ["Cloé", "Dan"]}]


def test_a_card_put_right_is_not_handed_over_and_counts_as_dealt():
    room = village(TABLE).correct("true_card", "Eva", "hunter")
    assert room.told("Eva", "card_changed") == [] and room.seen_by("Eva").card == "hunter"
    assert room.correct("leave", "Ana").answer().game.reveal().dealt[room.id("Eva")] == "hunter"


def test_what_was_done_with_a_card_goes_with_it_but_not_a_wound():
    room = village("Ana werewolf, Ben fox, Cloé elder, Dan, Eva, Fil").day(fox="Dan", wolves="Cloé")
    swap(swap(room, "Ben", "Eva"), "Cloé", "Fil")
    assert "fox" not in room.night(wolves="Fil").asked and room.dead == {}


def test_a_pipers_charm_goes_with_his_card():
    room = swap(village("Ana werewolf, Ben piper, Cloé, Dan, Eva").day(piper=["Ana", "Cloé"]), "Ben", "Eva")
    assert room.until("piper").choices == ["Ben", "Dan"]


def test_the_village_is_told_a_dead_players_true_card_and_the_calls_follow():
    room = village("Ana werewolf, Ben seer, Cloé, Dan, Eva").day(seer="Ana", hanging="Ben")
    swap(room, "Ben", "Eva")
    assert room.announced("true_card_shown") == [{"player": "Ben", "card": "villager"}]
    assert (room.seat("Ben").card, room.seat("Eva").card) == ("villager", None)
    assert room.told("Ben", "saw") and room.until("seer").deciders == ["Eva"]


def test_where_the_dead_keep_their_cards_hidden_the_true_one_stays_hidden():
    room = village("Ana werewolf, Ben, Cloé, Dan", reveal_cards=False).day(hanging="Ben")
    before = room.public
    assert room.correct("true_card", "Ben", "seer").public == before


def test_victory_is_checked_again_and_a_shot_stands():
    room = village("Ana werewolf, Ben hunter, Cloé, Dan, Eva").day(hanging="Ben", hunter="Dan")
    assert swap(room, "Ana", "Ben").step == "ending"
    assert room.dead == {"Ben": "hanging", "Dan": "hunter"}
    assert swap(room, "Ana", "Ben").step == "nightfall"


def test_the_curse_follows_the_true_card_of_the_dead():
    room = village("Ana werewolf, Ben elder, Cloé, Dan, Eva").day(hanging="Ben")
    assert not room.correct("true_card", "Ben", "villager").view.cursed
    assert room.correct("true_card", "Ben", "elder").view.cursed


@pytest.mark.parametrize(
    ("kind", "option", "other", "cause"),
    [
        ("true_card", "cupid", None, "same_card"),
        ("swap_cards", None, "Ben", "two_players"),
        ("swap_cards", None, None, "correction.player"),
        ("go_back", None, None, "no_call"),
        ("go_back", "witch", None, "no_call"),
        ("kil", None, None, "unknown.correction word='kil' nearest='kill'"),
    ],
)
def test_what_makes_no_sense_is_refused_with_its_cause(kind, option, other, cause):
    with pytest.raises(Refusal, match=cause):
        village(TABLE).until("cupid").correct(kind, "Ben", option, after=other)


def late_cupid(**night):
    room = village(TABLE).until("recap", cupid=["Ana", "Ben"], seer="Ana", wolves="Fil", **night)
    return swap(room, "Ben", "Eva")


def test_the_gm_is_told_of_a_call_that_is_over_until_dawn():
    room = late_cupid()
    assert room.view.upset.missed_call == "cupid"
    assert room.night().view.upset.missed_call is None


def test_going_back_puts_the_call_again_and_plays_the_later_answers():
    room = late_cupid(heal="Fil").correct("go_back")
    assert (room.step, room.deciders, room.secrets("Ana").lover) == ("cupid", ["Eva"], None)
    assert [move.kind for move in room.view.upset.to_replay] == ["cupid", "seer", "wolves", "heal", "poison"]
    assert (room.answer(["Cloé", "Gus"]).view.call, room.names(room.view.awake)) == (
        "lovers",
        ["Cloé", "Gus"],
    )
    assert (room.answer().step, room.potions) == ("recap", ["death"])
    assert [move.kind for move in room.view.upset.lost] == ["cupid"]
    assert room.told("Cloé", "saw") == [{"player": "Cloé", "target": "Ana", "card": "werewolf"}]


def test_an_answer_that_is_no_longer_legal_stops_the_replay_and_the_gm_is_told():
    room = late_cupid(poison="Gus").correct("go_back").answer(["Ana", "Fil"]).answer()
    assert room.step == "wolves" and "Fil" not in room.choices
    assert answers(room, room.view.upset.lost[1:]) == [("wolves", "Fil"), ("heal", None), ("poison", "Gus")]
    assert room.view.upset.to_replay == ()


def test_going_back_is_undone_step_by_step_and_survives_a_restart():
    room = late_cupid(heal="Fil")
    stood, forecast = room.game.standing, room.view.forecast
    room.correct("go_back").answer(["Cloé", "Gus"])
    room = Room(Game.replay(room.game.setup, through_json(room.game.log)))
    assert room.answer().step == "recap"
    assert {move.entry for move in room.game.standing if move.asked == "heal"} < {
        move.entry for move in stood
    }
    assert (room.undo().view.call, room.undo().step, room.undo().step) == ("lovers", "cupid", "recap")
    assert (room.game.standing, room.view.forecast, room.view.upset.missed_call) == (stood, forecast, "cupid")


def test_going_back_keeps_corrections_and_the_other_villages_night():
    amont, aval = villages("Ana werewolf, Ben seer, Cloé, Dan, Eva", "Gus werewolf, Hana, Ivo, Jade")
    amont.until("recap", seer="Ana", wolves="Dan").correct("revive", "Dan").correct(
        "rename", "Eva", text="Zoé"
    )
    before = aval.until("recap", wolves="Ivo").view
    swap(amont, "Ben", "Zoé").correct("go_back").answer("Cloé").answer()
    assert (amont.step, amont.view.forecast) == ("recap", {})
    assert (aval.view.token, aval.view.forecast) == (before.token, before.forecast)


def test_a_card_that_was_never_called_can_be_gone_back_to():
    room = (
        village("Ana werewolf, Ben, Cloé, Dan")
        .until("recap", wolves="Dan")
        .correct("card", "Ben", "defender")
    )
    assert room.correct("go_back").answer("Dan").step == "recap"
    assert room.view.forecast == {} and room.view.upset.lost == ()


def test_two_cards_whose_calls_are_both_over_are_both_played_anew():
    room = swap(village(TABLE).until("recap", cupid=["Eva", "Gus"], seer="Ana", wolves="Fil"), "Cloé", "Dan")
    assert room.correct("go_back").deciders == ["Dan"]
    assert (room.answer("Ben").answer().step, room.deciders) == ("heal", ["Cloé"])


def test_a_true_wolf_father_can_still_infect():
    room = (
        village("Ana werewolf, Ben, Cloé, Dan")
        .until("recap", wolves="Dan")
        .correct("true_card", "Ana", "wolf_father")
    )
    assert room.correct("go_back").night(wolves="Dan", infect=True).wolves == ["Ana", "Dan"]
