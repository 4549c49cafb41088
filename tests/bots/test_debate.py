"""Who speaks when in a debate."""

from random import Random

from meneur.bots.debate import Debate
from tests.bots.asking import CROWD, SEEDS, said, view_of
from tests.engine.tabletop import village


def debates(room, names, *claims):
    return [Debate([view_of(room, name) for name in names], claims, Random(seed)) for seed in SEEDS]


def morning():
    return village(f"Ana werewolf, Ben werewolf, Cloé seer, Dan, {CROWD}").night(seer="Ana", wolves="Max")


def test_whoever_is_accused_replies_the_same_day():
    room = morning()
    for debate in debates(room, ["Ana", "Cloé"]):
        claims = debate.opening()
        assert said(room, "Cloé", "wolf", "Ana") in claims
        assert said(room, "Ana", "card", card="seer") in claims
        assert len(set(claims)) == len(claims)


def test_a_persons_claim_is_answered_by_the_bot_that_it_concerns():
    room = morning()
    claim = said(room, "Dan", "card", card="seer")
    for debate in debates(room, ["Cloé", "Hana", "Ivo"], claim):
        assert debate.after_claim(claim)[0] == said(room, "Cloé", "card", card="seer")


def test_a_claim_that_concerns_no_bot_gets_no_answer():
    room = morning()
    claim = said(room, "Dan", "suspect", "Jade")
    assert not any(debate.after_claim(claim) for debate in debates(room, ["Cloé", "Hana"], claim))


def test_after_a_power_its_holder_has_the_floor():
    room = morning()
    for debate in debates(room, ["Cloé", "Hana", "Ivo"]):
        assert {claim.speaker for claim in debate.after_power(room.id("Cloé"))} == {room.id("Cloé")}
