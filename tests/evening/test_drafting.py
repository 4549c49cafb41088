"""Editing the villages, the deck, the club's own cards and the settings."""

from dataclasses import replace

import pytest

from meneur.engine.model.errors import Refusal
from meneur.engine.model.setup import ClubCard
from meneur.evening.draft import dealing, deck
from meneur.evening.draft.draft import Draft
from tests.support.scenes import NAMES, offline

CLASSIC, LARGE = Draft().with_names(NAMES[:12]), Draft().with_names(NAMES)
SHAMAN = ClubCard("", "Shaman", "wolves", "Speaks with the dead.", "seer")


def cards(draft, village=0):
    return draft.planned().villages[village].cards


def test_merging_villages_is_the_classic_game_and_splitting_is_multivillage():
    merged = deck.with_villages(deck.with_deck(LARGE, "light"), 1)
    assert (merged.preset, merged.deck_kind) == ("classic", "simple")
    split = deck.with_villages(deck.with_deck(merged, "simple"), 2)
    assert (split.preset, split.deck_kind, len(split.circles)) == ("multivillage", "full", 2)


def test_villages_too_small_for_the_full_deck_get_the_simple_one():
    assert deck.with_villages(CLASSIC, 2).deck_kind == "simple"


def test_the_usual_deck_comes_back():
    edited = deck.with_card(CLASSIC, 0, "witch", more=True)
    assert deck.is_edited(edited)
    assert not deck.is_edited(deck.with_deck(edited, edited.deck_kind))


def test_another_classic_preset_keeps_the_deck():
    edited = deck.with_card(CLASSIC, 0, "witch", more=True)
    assert cards(deck.with_preset(edited, "pact")) == cards(edited)


def test_a_village_grows_at_the_expense_of_the_largest():
    assert [len(circle) for circle in deck.resized(LARGE, 0, more=True).circles] == [16, 19, 15]


def test_a_setting_that_is_put_back_is_no_departure():
    changed = deck.with_setting(CLASSIC, "ties", "runoff")
    assert changed.departures == {"ties": "runoff"}
    assert deck.with_setting(changed, "ties", "captain").settings == {}


def test_a_club_card_takes_a_villagers_place_and_gives_it_back():
    draft = deck.with_club_card(CLASSIC, SHAMAN, 0)
    assert (cards(draft)["club_1"], cards(draft)["villager"]) == (1, 7)
    gone = deck.without_club_card(draft, "club_1")
    assert (cards(gone), gone.club_cards) == (cards(CLASSIC), ())


@pytest.mark.parametrize("place", deck.night_places(CLASSIC))
def test_a_club_card_can_be_dealt_with_any_place_in_the_night(place):
    draft = deck.with_club_card(CLASSIC, replace(SHAMAN, called_after=place), 0)
    state = offline(lambda state: dealing.redraft(state, draft))
    dealing.deal_cards(state)
    assert state.dealt.club_cards[0].called_after == place


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda: deck.with_club_card(CLASSIC, replace(SHAMAN, name=" \u200b")), "no_name"),
        (lambda: deck.with_club_card(CLASSIC, replace(SHAMAN, text="x" * 301)), "card_text"),
        (lambda: deck.with_club_card(CLASSIC, replace(SHAMAN, side="piper")), "unknown.side"),
        (lambda: deck.with_club_card(CLASSIC, replace(SHAMAN, called_after="noon")), "unknown.call"),
        (lambda: deck.with_club_card(deck.with_club_card(CLASSIC, SHAMAN), SHAMAN), "name_taken"),
        (lambda: deck.with_card(CLASSIC, 0, "club_7", more=True), "no_club_card"),
        (lambda: deck.with_village_name(LARGE, 0, "bourg"), "name_taken"),
        (lambda: deck.with_setting(LARGE, "captain", "none"), "captain_needed"),
        (lambda: deck.resized(CLASSIC, 0, more=True), "no_such_village"),
    ],
)
def test_a_bad_edit_names_its_cause(edit, cause):
    with pytest.raises(Refusal, match=cause):
        edit()


def test_the_longest_text_is_kept_whole():
    text = "x" * deck.LONGEST_CARD_TEXT
    assert deck.with_club_card(CLASSIC, replace(SHAMAN, text=text)).club_cards[0].text == text
