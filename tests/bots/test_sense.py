"""Small positions in which a sensible player has one move."""

from dataclasses import replace
from random import Random

import pytest

from meneur import Question
from meneur.bots import random_answer, referee_answer, smart_answer, speak
from tests.bots.asking import CROWD, SEEDS, answers, said, seer_accuses, view_of
from tests.engine.tabletop import village, villages


@pytest.fixture
def debate():
    """The seer has seen a wolf."""
    room = village(f"Ana seer, Ben werewolf, Cloé werewolf, Dan witch, Eva defender, Fil hunter, {CROWD}")
    return room.night(defender="Eva", seer="Ben", wolves="Max").until("hanging")


def test_a_seer_who_has_found_a_wolf_says_so_once(debate):
    claims = speak(view_of(debate, "Ana"), [], Random(0))
    assert claims == seer_accuses(debate, "Ana", "Ben")
    assert speak(view_of(debate, "Ana"), claims, Random(0)) == []


def test_a_seer_with_nothing_to_tell_stays_hidden():
    room = village(f"Ana seer, Ben werewolf, {CROWD}").night(seer="Ivo", wolves="Max").until("hanging")
    kinds = {claim.kind for seed in SEEDS for claim in speak(view_of(room, "Ana"), [], Random(seed))}
    assert kinds <= {"suspect"}


def test_the_dead_say_nothing_and_one_who_is_not_asked_passes(debate):
    assert not any(speak(view_of(debate, "Max"), [], Random(seed)) for seed in SEEDS)
    assert answers(debate, "Max") == {None}


def test_the_village_follows_an_unchallenged_seer_of_its_own_village(debate):
    claims = seer_accuses(debate, "Ana", "Ben")
    assert answers(debate, "Hana", claims) == {"Ben"}
    assert len(answers(debate, "Hana", [replace(claim, village=1) for claim in claims])) > 1


def test_an_accused_wolf_poses_as_the_seer(debate):
    reply = speak(view_of(debate, "Ben"), seer_accuses(debate, "Ana", "Ben"), Random(0))
    assert reply == seer_accuses(debate, "Ben", "Ana")


def test_the_real_seer_and_the_slandered_know_a_liar(debate):
    claims = seer_accuses(debate, "Cloé", "Hana")
    assert answers(debate, "Hana", claims) == {"Cloé"}
    assert answers(debate, "Ivo", claims) == {"Hana"}


def test_a_false_seer_is_hanged_once_the_victim_is_shown(debate):
    claims = seer_accuses(debate, "Cloé", "Hana")
    debate.day(hanging="Hana").night(defender="Ana", seer="Ivo", wolves="Léa").until("hanging")
    assert answers(debate, "Ivo", claims) == {"Cloé"}


def test_the_night_turns_on_a_seer_who_has_spoken(debate):
    claims = seer_accuses(debate, "Ana", "Ben")
    debate.day(hanging="Ben").until("defender")
    assert answers(debate, "Eva", claims) == {"Ana"}
    debate.until("seer", defender="Hana")
    assert not answers(debate, "Ana", claims) & {"Ben", "Ana"}
    debate.until("wolves", seer="Ivo")
    assert answers(debate, "Cloé", claims) == {"Ana"}
    debate.until("heal", wolves="Ana")
    assert answers(debate, "Dan", claims) == {"Ana"}
    debate.until("poison", heal="Ana")
    assert answers(debate, "Dan", claims) == {None}
    assert answers(debate, "Dan", [*claims, said(debate, "Ana", "wolf", "Cloé")]) == {"Cloé"}


def test_the_hunter_shoots_the_accused(debate):
    debate.until("hunter", hanging="Fil")
    assert answers(debate, "Fil", seer_accuses(debate, "Ana", "Ben")) == {"Ben"}


def test_wolves_vote_as_one_by_night_and_by_day():
    room = village(f"Ana werewolf, Ben werewolf, Cloé werewolf, {CROWD}").until("wolves")
    for _ in ("night", "day"):
        (victim,) = answers(room, "Ana") | answers(room, "Ben") | answers(room, "Cloé")
        assert victim in CROWD
        if room.step == "wolves":
            room.until("hanging", wolves=victim)


def test_a_wolf_in_love_spares_the_lover():
    room = village("Ana werewolf, Ben werewolf, Cloé cupid, Dan seer, Eva, Fil")
    room.until("wolves", cupid=["Ana", "Dan"], seer="Eva")
    claims = [said(room, "Dan", "card", card="seer")]
    assert answers(room, "Ben", claims) == {"Dan"}
    assert "Dan" not in answers(room, "Ana", claims)


def test_the_tamer_reads_the_bear():
    room = village(f"Ana werewolf, Ben bear_tamer, Cloé, {CROWD}").night(wolves="Max").until("hanging")
    assert answers(room, "Ben") <= {"Ana", "Cloé"}
    assert answers(room, "Jade", [said(room, "Ben", "card", card="bear_tamer")]) <= {"Ana", "Cloé"}


def test_the_fox_reads_the_trail():
    room = (
        village(f"Ana werewolf, Ben, Cloé, Dan fox, {CROWD}").night(fox="Ben", wolves="Max").until("hanging")
    )
    assert answers(room, "Dan") <= {"Ana", "Ben", "Cloé"}


@pytest.mark.parametrize(("crowd", "bitten"), [("Hana, Ivo, Jade, Max", "Ben"), (f"Eva, Fil, {CROWD}", None)])
def test_the_white_wolf_turns_on_the_pack_once_the_village_is_weak(crowd, bitten):
    room = village(f"Ana white_wolf, Ben werewolf, {crowd}", white_wolf_first_night=1)
    assert answers(room.until("white_wolf", wolves="Max"), "Ana") == {bitten}


def test_the_piper_hangs_the_uncharmed_and_the_charmed_hunt_the_piper():
    room = village(f"Ana piper, Ben werewolf, {CROWD}", piper_charms=5)
    room.night(wolves="Max", piper=["Ben", "Hana", "Ivo", "Jade", "Karl"]).until("hanging")
    assert answers(room, "Ana") == {"Léa"}
    assert answers(room, "Hana") <= {"Ana", "Léa"}


def test_the_sectarian_hangs_the_other_half():
    room = village(f"Ana sectarian, Ben werewolf, {CROWD}", group=["Ana", "Ben", "Hana", "Ivo"])
    assert answers(room.night(wolves="Max").until("hanging"), "Ana") <= {"Jade", "Karl", "Léa"}


def test_the_thief_takes_the_best_card():
    room = village(f"Ana thief, Ben werewolf, {CROWD}", spare=["villager", "seer"])
    assert answers(room.until("thief"), "Ana") == {"seer"}


def test_the_barber_and_the_bailiff_wait_for_a_reason():
    room = village(f"Ana seer @farm, Ben werewolf @farm, Cloé @barber, Dan @bailiff, Eva @farm, {CROWD}")
    room.night(seer="Ben", wolves="Max").until("debate")
    claims = seer_accuses(room, "Ana", "Ben")
    assert answers(room, "Cloé") == answers(room, "Dan") == {None}
    assert answers(room, "Cloé", claims) == {("barber", "Ben")}
    assert answers(room, "Dan", claims) == {("evict", "Ben")}
    room.answer(("evict", "Ben"))
    assert (answers(room, "Eva", claims), answers(room, "Ben", claims)) == ({True}, {False})


@pytest.mark.parametrize(("accused", "rises"), [("Ben", True), ("Jade", False)])
def test_vagabonds_rise_against_a_suspect_council(accused, rises):
    room = village(f"Ana seer, Ben werewolf @farm, Cloé @farm, Dan @bailiff, {CROWD}")
    room.night(seer="Ben").day(hanging="Léa").night(seer="Dan", wolves="Max").until("revolt")
    assert answers(room, "Hana", seer_accuses(room, "Ana", accused)) == {rises}


def test_a_captain_exiles_the_accused_and_a_wolf_captain_the_seer():
    for captain, exile in (("Cloé *, Dan werewolf", "Ben"), ("Cloé werewolf *, Dan", "Ana")):
        room, _ = villages(f"Ana seer, Ben werewolf, {captain}, Eva, Fil", f"Gus werewolf *, {CROWD}")
        room.night(seer="Ben").until("captain_exile")
        assert answers(room, "Cloé", seer_accuses(room, "Ana", "Ben")) == {exile}


def test_villagers_flee_a_village_that_the_wolf_would_keep():
    room, _ = villages("Ana werewolf, Ben *, Cloé, Dan", f"Gus werewolf *, {CROWD}")
    room.night(wolves="Dan").until("desert")
    assert (answers(room, "Ben"), answers(room, "Ana")) == ({"Aval"}, {False})


def test_questions_that_no_player_decides(debate):
    rng = Random(0)
    spying = Question("little_girl", "yes_no", (), may_pass=True, about=3)
    bailiff = Question("bailiff", "player", (), [4, 5])
    assert referee_answer(spying, rng) is None
    assert smart_answer(replace(view_of(debate, "Ana"), step=bailiff), [], rng) in (4, 5)


def test_a_random_pack_never_passes_and_a_random_witch_may():
    rng = Random(0)
    drawn = {
        kind: {random_answer(Question(kind, "player", [0], [1, 2], may_pass=True), rng) for _ in range(50)}
        for kind in ("wolves", "hanging", "poison")
    }
    assert drawn == {"wolves": {1, 2}, "hanging": {1, 2}, "poison": {1, 2, None}}


@pytest.mark.parametrize(("last_day", "healed"), [(0, {None, "Max"}), (1, {"Max"})])
def test_a_witch_keeps_no_potion_past_the_last_day(last_day, healed):
    room = village(f"Ana witch, Ben werewolf, {CROWD}", last_day=last_day).until("heal", wolves="Max")
    assert answers(room, "Ana") == healed


def test_siblings_who_woke_together_do_not_vote_against_each_other():
    room = village("Ana sister, Ben brother, Cloé werewolf, Dan, Eva", siblings_meet="together")
    assert "Ben" not in answers(room.night().until("hanging"), "Ana")
