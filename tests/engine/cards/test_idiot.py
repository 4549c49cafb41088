"""The first time that he is condemned, the idiot shows his card and lives, but never votes again."""

import pytest

from tests.engine.tabletop import convoy, village, villages

TABLE = "Ana werewolf, Ben idiot, Cloé elder, Dan, Eva"


def test_he_is_spared_once_and_there_is_no_other_vote():
    game = village(TABLE).day(hanging="Ben")
    assert (game.dead, game.seat("Ben").card, game.asked.count("hanging")) == ({}, "idiot", 1)
    assert "Ben" not in game.until("hanging").deciders
    assert game.day(hanging="Ben").dead == {"Ben": "hanging"}


def test_as_captain_he_is_replaced_by_an_election_in_which_he_cannot_stand():
    game = village("Ana werewolf, Ben idiot *, Cloé, Dan").until("election", hanging="Ben")
    assert game.choices == game.deciders == ["Ana", "Cloé", "Dan"]


def test_once_shown_he_cannot_succeed_a_captain():
    game = village("Ana werewolf, Ben idiot, Cloé *, Dan").day(hanging="Ben")
    assert game.until("successor", wolves="Cloé").choices == ["Ana", "Dan"]


def test_the_voteless_vote_again_when_nobody_else_can():
    game = village("Ana wolf_father, Ben idiot, Cloé idiot, Dan").day(hanging="Ben")
    game.day(wolves="Ben", infect=True, hanging="Cloé").day(wolves="Dan", hanging="Ana")
    assert game.until("hanging").deciders == ["Ben", "Cloé"]


def test_under_the_curse_he_hangs():
    assert "Ben" in village(TABLE).day(hanging="Cloé").day(hanging="Ben").dead


@pytest.mark.parametrize(("dies", "cause"), [(False, None), (True, "elder")])
def test_whether_once_shown_he_dies_with_the_elder(dies, cause):
    game = village(TABLE, idiot_dies_with_elder=dies).day(hanging="Ben").day(hanging="Cloé")
    assert game.dead.get("Ben") == cause


def test_he_outlives_an_elder_whose_card_the_servant_takes():
    game = village("Ana werewolf, Ben idiot, Cloé elder, Dan servant, Eva", idiot_dies_with_elder=True)
    assert "Ben" in game.day(hanging="Ben").day(hanging="Cloé", servant="Cloé").living


@pytest.mark.parametrize(("left_behind", "cause"), [(True, "elder"), (False, None)])
def test_an_elder_who_dies_on_the_road_takes_only_the_idiot_whom_he_left(left_behind, cause):
    home, away = ("Ben idiot", "Ivo") if left_behind else ("Ben", "Ivo idiot")
    amont, aval = villages(
        f"Ana werewolf *, {home}, Cloé elder, Dan, Eva",
        f"Gus werewolf *, Hana, {away}, Jade, Karl",
        idiot_dies_with_elder=True,
    )
    amont.day(hanging="Ben" if left_behind else None, captain_exile="Cloé")
    convoy(aval.day(hanging=None if left_behind else "Ivo", captain_exile="Hana" if left_behind else "Ivo"))
    assert amont.night().dead.get("Ben" if left_behind else "Ivo") == cause


def test_his_reprieve_is_no_cause_for_a_revolt():
    game = village("Ana werewolf @farm, Ben idiot, Cloé, Dan, Eva").day(hanging="Ben")
    assert "revolt" not in game.day(wolves="Dan").asked
