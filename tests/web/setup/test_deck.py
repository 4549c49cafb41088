"""The deck's page: ready decks, the search for a fairer one, the club's boxes and the length."""

from collections import Counter
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from meneur.club.club import Club
from meneur.evening.actions.deck import KeepToOwned, PinCard, TimeTheDay
from meneur.evening.draft import deck
from meneur.evening.draft.draft import Draft
from meneur.evening.views import HouseRules, SetupView
from meneur.setup.stock import Stock
from meneur.simulation import Tally
from meneur.simulation.changes import Leeway
from meneur.text import Wording
from meneur.web.gauge import leeway_of
from meneur.web.presenters.setup import odds
from tests.support.pages import device
from tests.support.scenes import NAMES
from tests.support.setup_pages import shows, wait_until_live

BOTS_PATIENCE = 240_000
SEVEN = Draft().with_names(NAMES[:7])
THREE_WOLVES = deck.with_card(deck.with_card(SEVEN, 0, "werewolf", more=True), 0, "werewolf", more=True)


@pytest.fixture
def page(chromium):
    with device(chromium) as page:
        yield page


@pytest.fixture
def visit(page, drafted):
    def go(draft, step="deck"):
        game = drafted(draft)
        page.goto(f"{game.url}/{step}")
        wait_until_live(page)
        return game

    yield go
    page.request.post(f"{drafted().url}/owned", form={"box-base": ""})  # the desk is shared


def test_one_tap_shows_progress_can_be_stopped_and_ends_on_a_deck_that_the_gauge_calls_even(page, visit):
    game = visit(THREE_WOLVES)
    page.click("#fairer")
    shows(page, "#fairer-progress", "of 5000 at most", BOTS_PATIENCE)
    page.click("#fairer-stop")
    shows(page, "#fairer-news", "stopped")
    assert game.draft == THREE_WOLVES
    page.click("#fairer")
    expect(page.locator("[data-taken]")).to_be_visible(timeout=BOTS_PATIENCE)
    shows(page, "#fairer-news", "Out: Werewolf")
    shows(page, "[data-odds=fresh] .reading", "Evenly matched")


def test_with_no_even_deck_the_closest_is_offered_and_an_edit_stops_a_search(page, visit):
    game = visit(THREE_WOLVES)
    page.route("**/fairer", lambda _: None)  # or the search may be over before the edit
    page.click("#fairer")
    page.click("#tuning-fold summary")
    page.click("#pin-werewolf")
    shows(page, "#fairer-news", "in the meantime")
    page.unroute("**/fairer")
    page.click("#boxes-fold summary")
    page.click("#say-owned")
    page.click("#loose-fold summary")
    page.fill("[name=loose-hunter]", "1")
    page.click("#save-owned")
    shows(page, "#short-werewolf", "3 short")
    shows(page, "#shortage", "7 cards")
    wait_until_live(page)
    page.click("#fairer")
    shows(page, "#fairer-news", "No even deck was found", BOTS_PATIENCE)
    assert game.draft.plan == THREE_WOLVES.plan
    page.reload()
    page.click("#take-deck")
    shows(page, "#deck-hunter", "1")
    shows(page, "#deck-werewolf", "3")


def test_a_search_outlasts_a_reload_unless_it_was_stopped_or_its_deck_has_changed(page, visit):
    game = visit(THREE_WOLVES)
    page.route("**/fairer", lambda _: None)  # so that it never ends
    page.click("#fairer")
    with page.expect_request("**/fairer"):
        page.reload()
    page.click("#fairer-stop")
    page.reload()
    page.click("#fairer")
    page.goto(f"{game.url}/rules")
    page.request.post(f"{game.url}/odds/pin", form={"card": "seer", "pinned": "true"})
    page.goto(f"{game.url}/deck")
    shows(page, "#fairer-news", "in the meantime")
    expect(page.locator("#fairer-stop")).to_be_hidden()


def test_a_suggestion_is_saved_and_used_for_another_turnout(page, visit):
    visit(Draft().with_names(NAMES[:12]))
    page.click("#suggestions-fold summary")
    page.click("#suggestion-seasoned")
    shows(page, "#deck-fox", "1")
    page.click("#saved-fold summary")
    page.fill("#save input", "Friday")
    page.click("#save button")
    shows(page, ".saved .grow", "Friday")
    visit(deck.with_card(Draft().with_names(NAMES[:15]), 0, "angel", more=True))  # so it asks first
    page.click("#saved-fold summary")
    page.click(".saved [action$=use] button")
    page.click("#confirm [value=yes]")
    shows(page, "#deck-fox", "1")


def test_a_club_is_told_what_each_deck_costs_and_is_offered_the_gypsy(page, visit):
    game = visit(Draft().with_names(NAMES[:50]), "deck/1")
    shows(page, "#cost-full", "1 plain villager among 50 players. Amont goes without: Devoted Servant and")
    shows(page, "#costs-fold", "many plain villagers")
    assert not any("gypsy" in village.cards for village in game.draft.plan.villages)
    page.click("#add-gypsy")
    shows(page, "#deck-gypsy", "1")


def test_a_table_that_is_already_won_is_not_dealt(page, visit):
    four = deck.with_card(Draft().with_names(NAMES[:4]), 0, "werewolf", more=True)
    game = visit(deck.with_setting(four, "wolves_win_at", "parity"), "rules")
    shows(page, ".notice.error", "2 wolves for 4 players")
    assert page.is_disabled("#deal")
    assert page.request.post(f"{game.url}/deal").status == 422


def test_the_page_says_which_saved_rules_cannot_apply(page, visit):
    saved = HouseRules.of(replace(THREE_WOLVES, settings={"captain": "none"}))
    visit(saved.applied_to(Draft().with_names(NAMES[:50])), "rules")
    shows(page, "#departures .notice", ["was not taken over", "did not suit", "no captain cannot apply"])
    visit(HouseRules("classic", {"ties": "council"}).applied_to(SEVEN), "rules")
    shows(page, "#departures .notice", ["there is no council"])


def test_the_length_is_in_nights_and_in_hours():
    tally = Tally(10, villages={"Thiercelieux": Counter(village=10)}, nights=Counter({4: 8, 9: 2}))
    for draft, times in ((SEVEN, ("50 min", "1 h 30")), (TimeTheDay(25).of(SEVEN), ("2 h 05", "3 h 45"))):
        told = " ".join(odds.parts(Wording("en"), draft, tally, 0, Club(), is_final=True).split())
        assert (
            "Expect about 5 nights and {}. Nine games in ten are over by night 9 ({}).".format(*times) in told
        )


def test_the_search_keeps_to_what_is_left_in_the_boxes_unless_told_otherwise():
    draft, stock = PinCard("seer").of(deck.with_card(SEVEN, 0, "thief", more=True)), Stock({"base": 1})
    spare = {"villager": 7, "werewolf": 3, "witch": 1, "hunter": 1, "cupid": 1, "little_girl": 1}
    assert leeway_of(SetupView(draft, set(), 0, None), stock) == Leeway(frozenset(["seer"]), spare)
    assert leeway_of(SetupView(draft, set(), 0, None), Stock()).spare is None
    assert leeway_of(SetupView(KeepToOwned(False).of(draft), set(), 0, None), stock).spare is None
