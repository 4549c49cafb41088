"""Every screen of the console is accessible, in one language, and fits the phone."""

import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from meneur.evening.draft import dealing
from meneur.evening.draft.draft import Draft
from meneur.evening.table import devices
from meneur.text import LANGUAGES
from tests.support import console
from tests.support.pages import LAPTOP, check_screen
from tests.support.scenes import NAMES, dealt, seated, table
from tests.support.staging import cast_for
from tests.web.console.gm import ANA, BEN, CLOE, HANA, HOUSED, SMALL, classic, play_until, villages

pytestmark = pytest.mark.console
in_each_language = pytest.mark.parametrize("language", LANGUAGES)

_SCROLLING = """() => [...document.querySelectorAll("html, .screen-body, .script, .seats-centre")]
    .filter((box) => box.scrollHeight > box.clientHeight + 1).map((box) => box.className)"""
_TOO_SMALL = """() => [...document.querySelectorAll("button, .seat, .chip, select")]
    .filter((target) => target.checkVisibility())
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 48)
    .map((target) => target.outerHTML)"""


def check(gm):
    check_screen(gm.page)
    assert gm.page.evaluate(_TOO_SMALL) == []


def check_sheet(gm, name, *taps):
    gm.tap(*taps)
    gm.page.wait_for_selector(f"dialog#{name}[open]")
    check(gm)
    gm.page.keyboard.press("Escape")


def sheet(path):
    return f"[data-sheet$='{path}']"


def with_spares(cards):
    setup = table(cards, captain="none")
    return replace(setup, villages=[replace(setup.villages[0], spare=("fox", "villager"))])


@in_each_language
def test_twenty_seats_fit_without_scrolling_through_a_night_and_a_day(open_console, language):
    gm, rng = open_console(dealt(50), village=1, language=language), random.Random(1)
    assert gm.page.locator(".seat").count() == 20
    while True:
        assert gm.page.evaluate(_SCROLLING) == [], gm.kind
        assert gm.page.evaluate(_TOO_SMALL) == [], gm.kind
        if not console.play_step(gm.page, rng):
            break
    assert gm.kind == "convoy"


@in_each_language
def test_before_the_game(open_console, language):
    check(
        open_console(lambda state: dealing.redraft(state, Draft().with_names(NAMES[:8])), language=language)
    )
    gm = open_console(
        seated(with_spares("werewolf thief seer villager villager"), physical_cards=True), language=language
    )
    gm.play(ANA)
    gm.play(".dock .second")
    check(gm)
    while gm.page.locator("button.seat").count():
        console.play_step(gm.page, random.Random(1))
    check(gm)


@in_each_language
def test_the_night(open_console, language):
    cards = "wolf_father thief cupid seer little_girl gypsy witch villager"
    gm = open_console(seated(with_spares(cards), rehearsal=True), language=language)
    check(gm)
    check_sheet(gm, "card", sheet("passing=1"))
    for kind in ("thief", "cupid", "call", "show", "wolves", "gypsy", "recap"):
        gm.fast_forward(kind, {"wolves": HANA})
        check(gm)
        if kind in ("thief", "gypsy"):
            check_sheet(gm, "options", "[data-open=options]")
    check_sheet(gm, "journal", sheet("menu"), sheet("journal"))
    check_sheet(gm, "confirm", "#undo")


@in_each_language
def test_the_day(open_console, language):
    gm = open_console(villages(), "debate", language=language)
    check(gm)
    gm.name(console.option("evict"), 5)
    check(gm)
    gm.fast_forward("hanging")
    gm.tap("[name=mode][value=hands]", BEN, "[data-hands='3']")
    check(gm)
    check_sheet(gm, "pad", CLOE)
    gm.act(lambda state: cast_for(state, 0, state.game.token(0), ANA, BEN))
    gm.tap("[name=mode][value=ballots]")
    gm.page.wait_for_selector(".missing")
    check(gm)
    gm.fast_forward("house", {"hanging": CLOE})
    check(gm)
    gm.fast_forward("convoy")
    check(gm)
    gm.act(lambda state: play_until(state, 1, "convoy"))
    gm.catch_up()
    with gm.holding():
        check(gm)


@in_each_language
def test_the_sheets(open_console, language):
    gm = open_console(villages(HOUSED, SMALL, phones=True), "morning", language=language)
    gm.act(lambda state: devices.claim(state, BEN))
    check_sheet(gm, "phones", ".topbar .calling")
    check_sheet(gm, "link", ".topbar .calling", f"[action$='/{ANA}/link'] button", "#confirm [value=yes]")
    check_sheet(gm, "menu", sheet("menu"))
    check_sheet(gm, "take-over", sheet("menu"), sheet("take-over"))
    check_sheet(gm, "rules", sheet("dispute"))
    check_sheet(gm, "player", sheet(f"players/{BEN}"))
    check_sheet(gm, "corrections", sheet("corrections"))
    for kind, player in [
        ("captain", None),
        ("arrive", None),
        ("card", BEN),
        ("rename", BEN),
        ("potion", None),
    ]:
        gm.start_correction(kind, player)
        check_sheet(gm, "correction")


@in_each_language
def test_the_end_on_a_laptop(open_console, language):
    gm = open_console(classic(), "hanging", language=language, size=LAPTOP)
    check(gm)
    gm.name(ANA)
    check(gm)
    gm.play("#next")
    check(gm)


def test_on_a_short_screen_a_handover_is_read_without_scrolling(open_console):
    gm = open_console(dealt(50), "convoy", village=1, size={"width": 360, "height": 640})
    for other in (0, 2):
        gm.act(lambda state, other=other: play_until(state, other, "convoy"))
    gm.sees(".seats-centre", "A newcomer")
    with gm.holding():
        assert "script" not in gm.page.evaluate(_SCROLLING)
        expect(gm.page.locator(".secret")).to_be_in_viewport(ratio=1)


@in_each_language
def test_under_a_browsers_bars_the_secret_of_twenty_seats_still_shows(open_console, language):
    gm = open_console(dealt(50), "wolves", village=1, language=language, size={"width": 390, "height": 664})
    expect(gm.page.locator(".secret")).to_be_in_viewport(ratio=0.5)


def test_three_day_powers_fit_on_a_laptop(open_console):
    cards = "werewolf seer:farm villager:bailiff villager:barber villager:church villager villager villager"
    gm = open_console(seated(table(cards + " villager villager")), "debate", size=LAPTOP)
    assert gm.page.locator("#step [name=option]").count() == 3
    assert gm.page.evaluate(_SCROLLING) == []


def test_a_step_is_played_with_the_keyboard_alone(open_console):
    gm = open_console(classic(), "wolves", size=LAPTOP)
    gm.page.press(console.seat(HANA), "Space")
    gm.page.press("#confirm-choice", "Enter")
    gm.sees(".seats-centre", "The Witch")
    assert gm.page.evaluate("document.activeElement.className") == "script"
    assert gm.view.forecast == {HANA: "wolves"}
    gm.fast_forward("recap")
    gm.page.keyboard.press("Enter")
    gm.sees(".say", "Day breaks")
