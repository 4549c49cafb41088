"""Who plays: lists, namesakes, bots and the lobby's phones."""

import pytest

from meneur.engine.model.errors import Refusal
from meneur.evening.draft import dealing, players, seating
from meneur.evening.draft.draft import Draft
from meneur.evening.table import devices
from tests.support.scenes import NAMES, offline

EIGHT = Draft().with_names(NAMES[:8])


def evening_of(draft):
    return offline(lambda state: dealing.redraft(state, draft))


def test_a_second_ana_gets_a_number_and_both_are_flagged():
    draft = players.with_list(EIGHT, ["ana"])
    assert players.namesakes(draft) == {"Ana", "ana 2"}


def test_the_same_list_again_brings_only_its_new_names():
    assert players.with_list(EIGHT, NAMES[:10]).names == tuple(NAMES[:10])


def test_another_list_may_have_a_namesake():
    assert players.with_list(EIGHT, ["Zoé", "Ana", "Tom"]).names[8:] == ("Zoé", "Ana 2", "Tom")


def test_a_few_known_names_among_newcomers_are_not_dropped():
    assert players.with_list(EIGHT, ["Ana", "Ben", "Rémi"]).names[8:] == ("Ana 2", "Ben 2", "Rémi")


def test_the_same_list_again_is_refused_if_a_name_could_be_either():
    with pytest.raises(Refusal, match="could_be_either"):
        players.with_list(EIGHT.renamed({"Ben": "Ben Roy"}), NAMES[:9])


def test_an_amendment_gives_a_newcomer_the_chair_of_whoever_leaves():
    state = evening_of(EIGHT)
    phone = devices.enter_lobby(state, "Ben")
    players.amend(state, ["Rémi"], ["Ben"], {"Ana": "Anna"}, NAMES[2:8])
    assert state.draft.circles == (("Anna", "Rémi", *NAMES[2:8]),)
    assert state.devices.phones[phone].state == "revoked"


@pytest.mark.parametrize(
    ("add", "remove", "same", "cause"),
    [
        (["Rémi", "ANA"], [], [], "name_taken"),
        (["Rémi", "rémi"], [], [], "name_taken"),
        ([" "], [], [], "no_name"),
        (["Rémi"], ["Zébulon"], [], "not_listed"),
        (["Rémi"], [], ["Zébulon"], "not_listed"),
        (["Rémi"] * 999, [], [], "too_many_players"),
    ],
)
def test_an_amendment_that_no_longer_fits_changes_nothing(add, remove, same, cause):
    state = evening_of(EIGHT)
    with pytest.raises(Refusal, match=cause):
        players.amend(state, add, remove, {}, same)
    assert state.draft == EIGHT


def test_filling_the_table_twice_adds_its_bots_once_and_they_get_their_seats():
    draft = players.filled_with_bots(players.filled_with_bots(EIGHT, 12), 12)
    state = evening_of(draft)
    dealing.deal_cards(state)
    assert {state.names[bot] for bot in state.devices.bots} == set(draft.names[8:])
    assert (len(state.devices.bots), state.options.chat) == (4, True)


def test_a_renamed_player_keeps_his_seat_and_his_phone():
    state = evening_of(EIGHT)
    phone = devices.enter_lobby(state, "Ben")
    players.rename(state, "Ben", "Benoît")
    dealing.deal_cards(state)
    assert (state.names[1], devices.player_of(state, phone)) == ("Benoît", 1)


def test_a_removed_player_loses_his_phone():
    state = evening_of(EIGHT)
    phone = devices.enter_lobby(state, "Ben")
    players.remove(state, ["Ben"])
    assert ("Ben" in state.draft.names, state.devices.phones[phone].state) == (False, "revoked")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("Ben", "ANA", "name_taken"), ("Ben", " ", "no_name"), ("Tom", "Tim", "not_listed")],
)
def test_a_bad_new_name_is_refused(old, new, cause):
    with pytest.raises(Refusal, match=cause):
        players.rename(evening_of(EIGHT), old, new)


def test_shuffling_one_village_leaves_the_others_alone():
    draft = Draft().with_names(NAMES)
    mixed = seating.shuffled(draft, 1).circles
    assert mixed[::2] == draft.circles[::2]
    assert mixed[1] != draft.circles[1]
    assert sorted(mixed[1]) == sorted(draft.circles[1])
