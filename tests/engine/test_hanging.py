"""The hanging: results, ballots, raised hands and ties."""

import pytest

from meneur import Hands, Refusal
from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben *, Cloé, Dan, Eva"
TIE = {"Ana": "Dan", "Dan": "Eva"}


def test_it_may_be_passed_unless_it_is_compulsory():
    assert village(TABLE).day(hanging={}).announced("nobody_hanged")
    for no_vote in (None, {}, {"Ana": None}):
        with pytest.raises(Refusal):
            village(TABLE, hanging_compulsory=True).day(hanging=no_vote)


def test_nobody_votes_for_himself():
    with pytest.raises(Refusal, match="ballot"):
        village(TABLE).day(hanging={"Ana": "Dan", "Dan": "Dan"})


@pytest.mark.parametrize(
    ("weight", "totals"), [(1, [[3, 1], [4, 1]]), (2, [[3, 1], [4, 2]]), (3, [[3, 1], [4, 3]])]
)
@pytest.mark.parametrize("votes", [{"Ana": "Dan", "Ben": "Eva"}, Hands({"Dan": 1, "Eva": 1}, captain="Eva")])
def test_the_captains_vote_weighs_the_same_in_ballots_and_in_hands(votes, weight, totals):
    game = village(TABLE, captain_votes=weight).until("hanging").answer(votes)
    assert game.announced("counted")[0]["totals"] == totals


def test_there_cannot_be_more_hands_than_voters():
    with pytest.raises(Refusal, match="hands"):
        village(TABLE).day(hanging=Hands({"Dan": 3, "Eva": 3}))


@pytest.mark.parametrize("ties", ["captain", "council"])
def test_with_no_farmers_the_captain_settles_a_tie(ties):
    game = village(TABLE, ties=ties).until("tie", hanging=TIE)
    assert (game.deciders, game.choices) == (["Ben"], ["Dan", "Eva"])


def test_a_second_tie_spares_everyone():
    assert village(TABLE, ties="runoff").day(hanging=TIE, runoff=TIE).dead == {}


def test_or_is_drawn_by_a_lot_that_depends_on_the_seed():
    games = [village(TABLE, ties="runoff", hanging_compulsory=True, seed=seed) for seed in range(12)]
    assert {name for game in games for name in game.day(hanging=TIE, runoff=TIE).dead} == {"Dan", "Eva"}


@pytest.mark.parametrize(("reveal", "card"), [(True, "villager"), (False, None)])
def test_whether_the_card_of_the_dead_is_shown(reveal, card):
    assert village(TABLE, reveal_cards=reveal).day(hanging="Dan").seat("Dan").card == card
