"""A change of turnout plans the table again, and undoes none of the organiser's work."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meneur.engine.model.errors import Invalid, Refusal
from meneur.engine.model.setup import ClubCard
from meneur.evening.draft import dealing, deck, players, seating
from meneur.evening.draft.draft import Draft
from meneur.evening.draft.packing import boxes, stage_seed
from meneur.evening.limits import MOST_PLAYERS
from tests.support.scenes import NAMES, offline


def draft_of(players):
    return Draft().with_names(NAMES[:players])


def test_too_few_names_have_no_plan_and_say_why():
    draft = draft_of(3)
    assert draft.plan is None
    assert draft.obstacle().key == "setup.error.too_few_players"


def test_too_many_names_are_refused():
    with pytest.raises(Invalid, match="too_many_players"):
        Draft().with_names([f"Player {number}" for number in range(MOST_PLAYERS + 1)])


@pytest.mark.parametrize(
    ("players", "rules", "sizes"), [(12, "classic", [12]), (50, "multivillage", [15, 20, 15])]
)
def test_the_turnout_decides_the_table(players, rules, sizes):
    draft = draft_of(players)
    assert (draft.preset, [len(circle) for circle in draft.circles]) == (rules, sizes)


def test_one_village_sits_as_listed():
    assert draft_of(12).circles == (tuple(NAMES[:12]),)


def test_a_latecomer_keeps_the_edits_and_the_seats():
    draft = seating.swapped(deck.with_card(draft_of(11), 0, "witch", more=True), "Ana", "Dan")
    later = players.with_more(draft, ["Zoé"])
    assert later.planned().villages[0].cards == {"villager": 7, "werewolf": 3, "seer": 1, "witch": 1}
    assert later.circles == ((*draft.circles[0], "Zoé"),)


def test_a_latecomer_moves_nobody_between_villages():
    draft = deck.with_village_name(draft_of(49), 1, "Thiercelieux")
    later = players.with_more(draft, ["Zélie"])
    assert all(new[: len(old)] == old for old, new in zip(draft.circles, later.circles, strict=True))
    assert later.planned().villages[1].name == "Thiercelieux"


def test_several_villages_keep_their_captains_whatever_was_set_before():
    draft = deck.with_villages(deck.with_setting(draft_of(12), "captain", "none").with_names(NAMES), 3)
    assert draft.departures == {}
    assert deck.with_villages(draft, 1).departures == {"captain": "none"}


def test_the_deal_uses_the_cards_that_were_taken_from_the_boxes():
    draft = deck.with_card(deck.with_card(draft_of(12), 0, "thief", more=True), 0, "actor", more=True)
    state = offline(lambda state: dealing.redraft(state, draft))
    (box,) = boxes(state.draft, stage_seed(state))
    dealing.deal_cards(state)
    (table,) = state.dealt.villages
    used = sorted([*(seat.card for seat in table.seats), *table.spare, *table.stage])
    assert used == sorted(card for card, count in box.cards.items() for _ in range(count))
    assert (len(used), box.spare) == (17, 2)


VILLAGE, EITHER = st.integers(0, 2), st.booleans()
CARD = st.sampled_from(["werewolf", "witch", "thief", "actor", "angel", "sister", "seer", "club_1"])
EDITS = st.one_of(
    st.builds(lambda n: lambda d: d.with_names(NAMES[:n]), st.integers(0, 50)),
    st.builds(lambda n: lambda d: d.with_names(d.names[n:]), st.integers(1, 3)),
    st.builds(lambda n: lambda d: players.filled_with_bots(d, len(d.names) + n), st.integers(1, 3)),
    st.builds(lambda n: lambda d: deck.with_villages(d, n + 1), VILLAGE),
    st.builds(lambda k: lambda d: deck.with_deck(d, k), st.sampled_from(["full", "light", "simple"])),
    st.builds(lambda k: lambda d: deck.with_preset(d, k), st.sampled_from(["pact", "multivillage"])),
    st.builds(lambda v, c, m: lambda d: deck.with_card(d, v, c, more=m), VILLAGE, CARD, EITHER),
    st.builds(lambda v, m: lambda d: deck.with_building(d, v, "farm", more=m), VILLAGE, EITHER),
    st.builds(lambda v, m: lambda d: deck.resized(d, v, more=m), VILLAGE, EITHER),
    st.just(lambda d: deck.with_club_card(d, ClubCard("", "Shaman", "wolves"), 0)),
    st.just(lambda d: deck.without_club_card(d, "club_1")),
)


@settings(max_examples=200)
@given(st.sampled_from([5, 12, 30, 50]), st.lists(EDITS, min_size=4, max_size=12))
def test_after_any_edits_everyone_has_one_seat_and_a_sound_deck_is_dealt(players, edits):
    draft = draft_of(players)
    for edit in edits:
        try:
            draft = edit(draft)
        except Refusal:
            continue
        if draft.plan:
            assert sorted(name for circle in draft.circles for name in circle) == sorted(draft.names)
            for village, circle in zip(draft.plan.villages, draft.circles, strict=True):
                assert village.size == len(circle) == sum(village.cards.values())
    state = offline(lambda state: dealing.redraft(state, draft))
    if obstacle := draft.obstacle():
        assert obstacle.key.rpartition(".")[2] in (
            "too_few_players",
            "village_size",
            "no_wolf",
            "only_wolves",
        )
    else:
        dealing.deal_cards(state)
        assert sorted(state.names.values()) == sorted(draft.names)
