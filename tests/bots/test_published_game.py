"""The one sensible move of the cards and buildings that only the published game has."""

from random import Random

import pytest

from meneur.bots import speak
from tests.bots.asking import CROWD, SEEDS, answers, said, seer_accuses, view_of
from tests.engine.tabletop import village


def cards_claimed(room, name, claims=()):
    spoken = (claim for seed in SEEDS for claim in speak(view_of(room, name), claims, Random(seed)))
    return {claim.card for claim in spoken if claim.kind == "card"}


def test_the_angel_courts_death_on_the_first_day_only():
    room = village(f"Ana angel, Ben werewolf, Cloé seer, {CROWD}").until("hanging")
    boast = [said(room, "Ana", "card", card="seer", day=0)]
    assert cards_claimed(room, "Ana") == {"seer"}
    assert cards_claimed(room, "Cloé", boast) == set()
    room.day(hanging="Léa").night(seer="Ivo", wolves="Max").until("hanging")
    assert "seer" not in cards_claimed(room, "Ana", boast)


def test_even_the_real_seer_seldom_takes_the_angels_bait():
    votes = []
    for table in range(30):  # a village's lot depends on its names
        room = village(f"Ana angel, Ben werewolf, Cloé seer, N{table}, {CROWD}").until("hanging")
        votes.append("Ana" in answers(room, "Cloé", [said(room, "Ana", "card", card="seer", day=0)]))
    assert 0 < sum(votes) < 15


def test_an_accused_idiot_keeps_the_surprise():
    room = village(f"Ana idiot, Ben werewolf, Cloé seer, {CROWD}")
    room.night(seer="Ivo", wolves="Max").until("hanging")
    assert cards_claimed(room, "Ana", seer_accuses(room, "Ben", "Ana")) == {"villager"}


def test_the_actor_borrows_the_best_power_and_tells_what_it_showed():
    room = village(f"Ana actor, Ben werewolf, {CROWD}", stage=["raven", "seer", "hunter"])
    assert answers(room.until("actor"), "Ana") == {"seer"}
    room.night(actor="seer", seer="Ben", wolves="Max").until("hanging")
    assert said(room, "Ana", "wolf", "Ben") in speak(view_of(room, "Ana"), [], Random(0))


@pytest.mark.parametrize(("card", "sides"), [("villager", {"village", "wolves"}), ("werewolf", {"wolves"})])
def test_the_wolf_hound_always_joins_a_strong_pack(card, sides):
    room = village(f"Ana wolf_hound, Ben werewolf, Cloé {card}, Dan {card}, Eva, Fil")
    assert answers(room.until("wolf_hound"), "Ana") == sides


@pytest.mark.parametrize(("accused", "signs"), [("Ben", True), ("Dan", None)])
def test_the_judge_calls_a_second_vote_only_against_another(accused, signs):
    room = village(f"Ana seer, Ben werewolf, Cloé werewolf, Dan judge, {CROWD}")
    room.night(seer="Ben", wolves="Max").until("judge", hanging="Léa")
    assert answers(room, "Dan", seer_accuses(room, "Ana", accused)) == {signs}


def test_the_scapegoat_bars_the_accused():
    room = village(f"Ana seer, Ben werewolf, Cloé scapegoat, {CROWD}").night(seer="Ben", wolves="Max")
    room.until("scapegoat", hanging={"Hana": "Ivo", "Ivo": "Hana"})
    assert answers(room, "Cloé", seer_accuses(room, "Ana", "Ben")) == {frozenset({"Ben"})}


def test_the_pyromaniac_waits_to_lay_a_trap_at_the_seers_door():
    room = village(f"Ana seer @farm, Ben werewolf @farm, Cloé pyromaniac, {CROWD}").until("pyromaniac")
    assert answers(room, "Cloé") == {None}
    room.night(seer="Ben").day(hanging="Léa").until("pyromaniac")
    assert answers(room, "Cloé", seer_accuses(room, "Ana", "Ben")) == {"Ana"}


def test_the_schoolmistress_bars_the_accused():
    room = village(f"Ana seer @farm, Ben werewolf @farm, Cloé @school, Dan @farm, {CROWD}")
    room.night(seer="Ben", wolves="Max").until("school")
    assert answers(room, "Cloé", seer_accuses(room, "Ana", "Ben")) == {frozenset({"Ben"})}


@pytest.mark.parametrize(("condemned", "pardons"), [("Ana", True), ("Ben", None)])
def test_the_lord_pardons_the_seer_and_not_the_accused(condemned, pardons):
    room = village(f"Ana seer, Ben werewolf @farm, Cloé @manor, {CROWD}")
    room.night(seer="Ben", wolves="Max").until("pardon", hanging=condemned)
    assert answers(room, "Cloé", seer_accuses(room, "Ana", "Ben")) == {pardons}


@pytest.mark.parametrize(("accused", "mended"), [("Ben", ("bonesetter", "Dan")), ("Dan", None)])
def test_the_bonesetter_mends_only_a_friends_power(accused, mended):
    room = village(f"Ana seer, Ben werewolf @farm, Cloé @bonesetter, Dan @manor, {CROWD}")
    room.night(seer="Ben", wolves="Max").day(hanging="Ana", pardon=True)
    room.night(seer="Dan", wolves="Léa").until("debate")
    assert answers(room, "Cloé", seer_accuses(room, "Ana", accused)) == {mended}
