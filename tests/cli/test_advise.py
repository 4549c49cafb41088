"""`meneur advise`."""

import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from meneur.cli import app


def advise(options):
    return CliRunner().invoke(
        app, ["advise", "--seed", "1", "--jobs", "1", *options.split()], env={"MENEUR_LANG": "en"}
    )


def decks(options):
    result = advise(f"{options} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["decks"]


def test_decks_hold_what_must_be_in_and_only_what_is_at_hand():
    advised = decks("--players 8 --have werewolf=2,seer,sister,sister --with hunter --games 12 --top 50")
    cards = [Counter(deck["cards"]["Thiercelieux"]) for deck in advised]
    assert len({tuple(deck.items()) for deck in cards}) == len(cards) == 8
    for deck in cards:
        assert (deck.total(), deck["hunter"]) == (8, 1)
        assert deck <= Counter(werewolf=2, seer=1, sister=2, hunter=1, villager=8)
        assert deck["sister"] != 1


def test_the_fairest_number_of_wolves_is_found():
    (best,) = decks("--players 10 --have werewolf=5 --with seer,witch,defender --games 150 --top 1")
    assert best["games"] == 150
    assert best["cards"]["Thiercelieux"]["werewolf"] == 3


def test_several_villages_each_get_a_deck_with_no_card_that_they_refuse():
    (best,) = decks("--players 24 --have werewolf=3,cupid --games 2 --top 1")
    assert [sum(cards.values()) for cards in best["cards"].values()] == [12, 12]
    assert not any("cupid" in cards for cards in best["cards"].values())


def test_it_says_when_no_deck_is_fair():
    told = advise("--players 6 --have werewolf --with werewolf=3 --games 30").stdout
    assert "Werewolf ×3" in told
    assert "None of these is close to fair" in told


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--players 8 --have seer", "no wolf"),
        ("--players 8 --have werwolf", "werewolf"),
        ("--players 8 --have werewolf=many", "from 1 to 60"),
        ("--players 8 --with sister=9", "8"),
        ("--players 8 --with sister=8", "both sides"),
        ("--players 40 --with cupid", "cupid"),
        ("--players 8 --set captain", "NAME=VALUE"),
        ("--players 2", "2"),
    ],
)
def test_bad_input_is_named(options, cause):
    result = advise(options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause.lower() in result.stderr.lower()
