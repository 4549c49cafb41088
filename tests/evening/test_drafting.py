"""Editing the villages, the deck, the club's own cards and the settings."""

from dataclasses import replace

import pytest

from meneur.engine.model.errors import Refusal
from meneur.engine.model.setup import ClubCard
from meneur.evening import drafting, organising
from meneur.evening.draft import Draft
from tests.support.scenes import NAMES, offline

CLASSIC, LARGE = Draft().with_names(NAMES[:12]), Draft().with_names(NAMES)
SHAMAN = ClubCard("", "Shaman", "wolves", "Speaks with the dead.", "seer")


def cards(draft, village=0):
    return draft.planned().villages[village].cards


def test_merging_villages_is_the_classic_game_and_splitting_is_multivillage():
    merged = drafting.with_villages(drafting.with_deck(LARGE, "light"), 1)
    assert (merged.preset, merged.deck_kind) == ("classic", "simple")
    split = drafting.with_villages(drafting.with_deck(merged, "simple"), 2)
    assert (split.preset, split.deck_kind, len(split.circles)) == ("multivillage", "full", 2)


def test_villages_too_small_for_the_full_deck_get_the_simple_one():
    assert drafting.with_villages(CLASSIC, 2).deck_kind == "simple"


def test_the_usual_deck_comes_back():
    edited = drafting.with_card(CLASSIC, 0, "witch", more=True)
    assert drafting.is_edited(edited)
    assert not drafting.is_edited(drafting.with_deck(edited, edited.deck_kind))


def test_another_classic_preset_keeps_the_deck():
    edited = drafting.with_card(CLASSIC, 0, "witch", more=True)
    assert cards(drafting.with_preset(edited, "pact")) == cards(edited)


def test_a_village_grows_at_the_expense_of_the_largest():
    assert [len(circle) for circle in drafting.resized(LARGE, 0, more=True).circles] == [16, 19, 15]


def test_a_setting_that_is_put_back_is_no_departure():
    changed = drafting.with_setting(CLASSIC, "ties", "runoff")
    assert changed.departures == {"ties": "runoff"}
    assert drafting.with_setting(changed, "ties", "captain").settings == {}


def test_a_club_card_takes_a_villagers_place_and_gives_it_back():
    draft = drafting.with_club_card(CLASSIC, SHAMAN, 0)
    assert (cards(draft)["club_1"], cards(draft)["villager"]) == (1, 7)
    gone = drafting.without_club_card(draft, "club_1")
    assert (cards(gone), gone.club_cards) == (cards(CLASSIC), ())


@pytest.mark.parametrize("place", drafting.night_places(CLASSIC))
def test_a_club_card_can_be_dealt_with_any_place_in_the_night(place):
    draft = drafting.with_club_card(CLASSIC, replace(SHAMAN, called_after=place), 0)
    evening = offline(lambda evening: organising.redraft(evening, draft))
    organising.deal_cards(evening)
    assert evening.dealt.club_cards[0].called_after == place


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda: drafting.with_club_card(CLASSIC, replace(SHAMAN, name=" \u200b")), "no_name"),
        (lambda: drafting.with_club_card(CLASSIC, replace(SHAMAN, text="x" * 301)), "card_text"),
        (lambda: drafting.with_club_card(CLASSIC, replace(SHAMAN, side="piper")), "unknown.side"),
        (lambda: drafting.with_club_card(CLASSIC, replace(SHAMAN, called_after="noon")), "unknown.call"),
        (lambda: drafting.with_club_card(drafting.with_club_card(CLASSIC, SHAMAN), SHAMAN), "name_taken"),
        (lambda: drafting.with_card(CLASSIC, 0, "club_7", more=True), "no_club_card"),
        (lambda: drafting.with_village_name(LARGE, 0, "bourg"), "name_taken"),
        (lambda: drafting.with_setting(LARGE, "captain", "none"), "captain_needed"),
        (lambda: drafting.resized(CLASSIC, 0, more=True), "no_such_village"),
    ],
)
def test_a_bad_edit_names_its_cause(edit, cause):
    with pytest.raises(Refusal, match=cause):
        edit()


def test_the_longest_text_is_kept_whole():
    text = "x" * drafting.LONGEST_CARD_TEXT
    assert drafting.with_club_card(CLASSIC, replace(SHAMAN, text=text)).club_cards[0].text == text
