"""The innkeeper votes first and alone, and is immune until his vote condemns someone."""

import pytest

from meneur import Refusal
from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben @tavern, Cloé witch, Dan, Eva, Fil"


def test_no_bite_and_no_ballot_may_name_him_and_he_votes_only_once():
    game = village(TABLE)
    assert "Ben" not in game.until("wolves").choices
    game.until("hanging", tavern="Dan")
    assert "Ben" not in game.choices + game.deciders


def test_poison_reaches_him():
    assert village(TABLE).night(poison="Ben").dead == {"Ben": "poison"}


def test_he_stays_immune_while_another_is_condemned():
    assert village(TABLE).day(tavern="Dan", hanging={"Ana": "Eva", "Dan": "Eva"}).seat("Ben").immune


def test_once_his_vote_condemns_he_is_like_anyone():
    game = village(TABLE).day(tavern="Dan", hanging={})
    assert game.dead == {"Dan": "hanging"}
    assert "Ben" in game.until("wolves").choices
    assert "Ben" in game.until("hanging").deciders


def test_the_ravens_marks_alone_can_hang_him():
    game = village("Ana werewolf, Ben @tavern, Cloé raven, Dan").until("hanging", raven="Ben", tavern="Dan")
    with pytest.raises(Refusal, match="ballot"):
        game.answer({"Ana": "Ben"})
    assert game.day(hanging={}).dead == {"Ben": "hanging"}


def test_in_a_run_off_he_votes_and_cannot_be_named():
    game = village("Ana werewolf, Ben @tavern, Cloé raven, Dan")
    game.until("runoff", raven="Ben", tavern="Dan", hanging={"Ana": "Dan"})
    assert game.choices == ["Dan"] and "Ben" in game.deciders
