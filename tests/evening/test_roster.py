"""Who plays: lists, namesakes, bots and the lobby's phones."""

import pytest

from meneur.engine.model.errors import Refusal
from meneur.evening import organising, roster, seats
from meneur.evening.draft import Draft
from tests.support.scenes import NAMES, offline

EIGHT = Draft().with_names(NAMES[:8])


def evening_of(draft):
    return offline(lambda evening: organising.redraft(evening, draft))


def test_a_second_ana_gets_a_number_and_both_are_flagged():
    draft = roster.with_list(EIGHT, ["ana"])
    assert roster.namesakes(draft) == {"Ana", "ana 2"}


def test_the_same_list_again_brings_only_its_new_names():
    assert roster.with_list(EIGHT, NAMES[:10]).names == tuple(NAMES[:10])


def test_another_list_may_have_a_namesake():
    assert roster.with_list(EIGHT, ["Zoé", "Ana", "Tom"]).names[8:] == ("Zoé", "Ana 2", "Tom")


def test_filling_the_table_twice_adds_its_bots_once_and_they_get_their_seats():
    draft = roster.filled_with_bots(roster.filled_with_bots(EIGHT, 12), 12)
    evening = evening_of(draft)
    organising.deal_cards(evening)
    assert {evening.names[bot] for bot in evening.bots} == set(draft.names[8:])
    assert (len(evening.bots), evening.options.chat) == (4, True)


def test_a_renamed_player_keeps_his_seat_and_his_phone():
    evening = evening_of(EIGHT)
    phone = seats.enter_lobby(evening, "Ben")
    roster.rename(evening, "Ben", "Benoît")
    organising.deal_cards(evening)
    assert (evening.names[1], seats.player_of(evening, phone)) == ("Benoît", 1)


def test_a_removed_player_loses_his_phone():
    evening = evening_of(EIGHT)
    phone = seats.enter_lobby(evening, "Ben")
    roster.remove(evening, ["Ben"])
    assert ("Ben" in evening.draft.names, evening.phones[phone].state) == (False, "revoked")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("Ben", "ANA", "name_taken"), ("Ben", " ", "no_name"), ("Tom", "Tim", "not_listed")],
)
def test_a_bad_new_name_is_refused(old, new, cause):
    with pytest.raises(Refusal, match=cause):
        roster.rename(evening_of(EIGHT), old, new)


def test_shuffling_one_village_leaves_the_others_alone():
    draft = Draft().with_names(NAMES)
    mixed = roster.shuffled(draft, 1).circles
    assert mixed[::2] == draft.circles[::2]
    assert mixed[1] != draft.circles[1]
    assert sorted(mixed[1]) == sorted(draft.circles[1])
