"""Saved decks, on another evening."""

from collections import Counter
from dataclasses import replace

import msgspec
import pytest

from meneur.engine.model.errors import Illegal
from meneur.engine.model.setup import ClubCard
from meneur.evening.actions.deck import TimeTheDay, UseSuggestion
from meneur.evening.draft import deck
from meneur.evening.draft.draft import Draft
from meneur.evening.views import HouseRules, Recipe


def table(players, *more):
    draft = Draft().with_names([f"Player {number}" for number in range(players)])
    for card in more:
        draft = deck.with_card(draft, 0, card.lstrip("-"), more=not card.startswith("-"))
    return draft


def stored(kept):
    return msgspec.json.decode(msgspec.json.encode(kept), type=type(kept))


def test_the_same_turnout_gets_the_same_deck():
    for saved in (table(12, "witch", "-seer", "werewolf"), table(50, "-piper", "gypsy")):
        assert stored(Recipe.of(saved)).applied_to(table(len(saved.names))).plan == saved.plan


@pytest.mark.parametrize(("players", "wolves"), [(8, 3), (12, 4), (18, 5)])
def test_powers_stay_and_the_werewolves_follow_the_turnout(players, wolves):
    cards = Recipe.of(table(12, "witch", "werewolf")).applied_to(table(players)).plan.villages[0].cards
    assert cards == {"werewolf": wolves, "seer": 1, "witch": 1, "villager": players - wolves - 2}


@pytest.mark.parametrize("players", range(4, 24))
def test_any_turnout_can_be_dealt_and_what_finds_no_room_is_named(players):
    seasoned = deck.with_card(UseSuggestion("seasoned").of(table(18)), 0, "sister", more=True)
    for saved in (deck.with_card(seasoned, 0, "sister", more=True), table(12, "-werewolf", "-werewolf")):
        draft = Recipe.of(saved).applied_to(table(players))
        (village,) = draft.plan.villages
        assert deck.with_setting(draft, "wolves_win_at", "parity").obstacle() is None
        assert set(saved.plan.villages[0].cards) - {"villager", "werewolf"} <= {*village.cards, *village.cuts}
        assert village.cards.get("sister") != 1


def test_two_villages_take_after_the_centre_of_three_and_keep_their_names_and_seats():
    saved = deck.with_card(deck.with_deck(table(50), "light"), 1, "gypsy", more=True)
    tonight = deck.with_village_name(table(40), 0, "Ici")
    draft = Recipe.of(saved).applied_to(tonight)
    assert [(v.name, v.cards["gypsy"]) for v in draft.plan.villages] == [("Ici", 1), ("Aval", 1)]
    assert (draft.deck_kind, draft.circles) == ("light", tonight.circles)


def test_a_clubs_card_comes_along_and_is_not_taken_for_another():
    saved = deck.with_club_card(table(12), ClubCard("", "Shaman"), 0)
    tonight = deck.with_club_card(table(10), ClubCard("", "Druid"))
    assert [own.name for own in Recipe.of(saved).applied_to(tonight).dealt_club_cards] == ["Shaman"]


@pytest.mark.parametrize(("saved", "tonight"), [(12, 50), (50, 12)])
def test_a_deck_of_the_other_game_is_refused_and_saved_rules_say_what_they_left(saved, tonight):
    draft = table(saved, "-seer")
    with pytest.raises(Illegal, match="deck_for_"):
        Recipe.of(draft).applied_to(table(tonight))
    used = HouseRules.of(draft).applied_to(table(tonight))
    assert (used.plan, used.unapplied) == (table(tonight).plan, (draft.preset, "unfit_deck"))


def test_saved_rules_bring_their_deck_and_their_pace_but_never_over_tonights_deck():
    rules = stored(HouseRules.of(TimeTheDay(15).of(table(12, "witch"))))
    used = rules.applied_to(rules.applied_to(table(14)))
    assert (Counter(used.plan.villages[0].cards)["witch"], used.tuning.day_minutes) == (1, 15)
    assert used.unapplied == ()
    used = rules.applied_to(table(14, "fox"))
    assert (used.plan, used.unapplied) == (table(14, "fox").plan, ("own_deck",))


def test_rules_saved_with_no_deck_still_open_and_leave_the_deck_alone():
    body = b'{"rules":"classic","settings":{"ties":"runoff"},"club_cards":[],"options":{"chat":true}}'
    tonight = table(12, "fox")
    used = msgspec.json.decode(body, type=HouseRules).applied_to(tonight)
    assert used == replace(tonight, settings={"ties": "runoff"}, options=replace(tonight.options, chat=True))
