"""Each night the pack names one player to bite."""

from tests.engine.tabletop import InTurn, village

TABLE = "Ana werewolf, Ben werewolf, Cloé, Dan, Eva"
SPLIT = {"Ana": "Cloé", "Ben": "Dan"}


def test_the_victim_dies_at_dawn_and_not_before():
    game = village(TABLE).until("recap", wolves="Cloé")
    assert game.dead == {}
    assert game.night().dead == {"Cloé": "wolves"}


def test_the_pack_bites_no_wolf_unless_the_house_rules_allow_it():
    assert village(TABLE).until("wolves").choices == ["Cloé", "Dan", "Eva"]
    assert village(TABLE, wolves_may_bite_wolves=True).night(wolves="Ben").dead == {"Ben": "wolves"}


def test_a_lone_wolf_never_bites_himself():
    game = village("Ana werewolf, Ben, Cloé, Dan", wolves_may_bite_wolves=True)
    assert "Ana" not in game.until("wolves").choices


def test_a_pack_that_ties_twice_bites_nobody():
    assert village(TABLE).night(wolves=InTurn(SPLIT, SPLIT)).dead == {}


def test_a_pack_that_may_not_pass_has_its_victim_drawn_among_the_tied():
    game = village(TABLE, wolves_may_pass=False).night(wolves=InTurn(SPLIT, SPLIT))
    assert list(game.dead) in (["Cloé"], ["Dan"])


def test_the_captain_counts_once_among_the_wolves():
    game = village("Ana werewolf *, Ben werewolf, Cloé, Dan, Eva").until("wolves")
    assert game.answer(SPLIT).choices == ["Cloé", "Dan"]


def test_the_wolves_win_when_only_wolves_are_left():
    game = village(TABLE).day(wolves="Cloé", hanging="Dan")
    assert game.outcome == "playing"
    assert (game.night(wolves="Eva").outcome, game.winners) == ("wolves", ["Ana", "Ben"])


def test_at_parity_half_the_village_is_enough():
    assert village(TABLE, wolves_win_at="parity").night(wolves="Cloé").outcome == "wolves"
