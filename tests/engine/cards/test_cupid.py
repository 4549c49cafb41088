"""Cupid binds two lovers. Neither outlives the other, and a mixed couple wins alone."""

import pytest

from meneur import Refusal
from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben cupid, Cloé, Dan, Eva"


def test_a_lover_dies_of_grief():
    game = village(TABLE).night(cupid=["Ben", "Cloé"], wolves="Cloé")
    assert game.dead == {"Ben": "grief", "Cloé": "wolves"}


@pytest.mark.parametrize(("see_cards", "cards"), [(False, []), (True, ["werewolf"])])
def test_lovers_learn_who_the_other_is(see_cards, cards):
    game = village(TABLE, lovers_see_cards=see_cards).night(cupid=["Ana", "Cloé"])
    assert game.told("Cloé", "in_love") == [{"player": "Cloé", "target": "Ana"}]
    assert [seen["card"] for seen in game.told("Cloé", "saw_lover")] == cards


def test_lovers_neither_bite_nor_vote_against_each_other():
    game = village(TABLE).until("wolves", cupid=["Ana", "Cloé"])
    assert "Cloé" not in game.choices
    with pytest.raises(Refusal, match="ballot"):
        game.until("hanging").answer({"Cloé": "Ana"})


def test_the_house_rules_may_let_them():
    game = village(TABLE, lovers_spare_each_other=False).day(cupid=["Ana", "Cloé"], hanging={"Cloé": "Ana"})
    assert game.dead == {"Ana": "hanging", "Cloé": "grief"}


@pytest.mark.parametrize(("shares", "winners"), [(False, ["Ana", "Cloé"]), (True, ["Ana", "Ben", "Cloé"])])
def test_a_mixed_couple_wins_alone_or_with_cupid(shares, winners):
    game = village(TABLE, cupid_wins_with_lovers=shares)
    game.day(cupid=["Ana", "Cloé"], wolves="Ben", hanging="Dan").night(wolves="Eva")
    assert (game.outcome, game.winners) == ("lovers", winners)


def test_a_cupid_who_would_share_the_win_cannot_name_himself():
    assert "Ben" not in village(TABLE, cupid_wins_with_lovers=True).until("cupid").choices


def test_a_mixed_couple_does_not_win_with_the_village():
    game = village(TABLE).day(cupid=["Ana", "Cloé"], hanging="Ana")
    assert (game.outcome, game.winners) == ("village", ["Ben", "Dan", "Eva"])


def test_a_mixed_couple_has_won_beside_a_cupid_who_shares_their_win():
    line, night = "Ana werewolf, Ben cupid, Cloé, Dan", {"cupid": ["Ana", "Cloé"], "wolves": "Dan"}
    game = village(line, cupid_wins_with_lovers=True).night(**night)
    assert (game.outcome, game.winners) == ("lovers", ["Ana", "Ben", "Cloé"])
    assert village(line).night(**night).outcome == "playing"
