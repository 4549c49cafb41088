"""Slips as a GM and his players meet them, in Chromium."""

import pytest
from playwright.sync_api import expect

from meneur.evening.actions import gm as actions
from meneur.evening.actors import Gm
from meneur.evening.draft import dealing
from meneur.evening.options import Options
from meneur.evening.table import ballots
from tests.support.pages import check_screen, device
from tests.support.phones import phone_urls
from tests.web.console.gm import ANA, BEN, CLOE, DAN, EVA, FIL, HANA, classic


def count_hands(gm, **hands):
    gm.tap("[name=mode][value=hands]")
    for seat, total in hands.items():
        with gm.page.expect_response("**/hands"):
            gm.tap({"ana": ANA, "ben": BEN}[seat], f"[data-hands='{total}']")


def test_counted_hands_outlast_a_rename_a_reload_a_departure_and_an_undone_result(open_console):
    gm = open_console(classic(), "hanging", language="fr")
    count_hands(gm, ana=2, ben=3)
    gm.correct("rename", DAN, text="Daniel")
    gm.sees("#counted", "5 sur 8")
    gm.page.reload()
    gm.sees("#counted", "5 sur 8")
    gm.correct("leave", FIL)
    gm.sees("#counted", "5 sur 7")
    gm.sees(".script", "vérifiez les mains")
    check_screen(gm.page)
    gm.play("#confirm-choice")
    assert BEN in gm.dead
    gm.play("#undo")
    gm.sees("#counted", "5 sur 7")


def test_hands_counted_while_the_network_is_down_are_kept_once_it_is_back(open_console):
    gm = open_console(classic(), "hanging")
    gm.page.route("**/hands", lambda route: route.abort())
    gm.tap("[name=mode][value=hands]", ANA, "[data-hands='2']")
    gm.correct("rename", DAN, text="Daniel")
    gm.sees("#counted", "2 of 8")
    with gm.page.expect_response(lambda response: response.url.endswith("/hands") and response.ok):
        gm.page.unroute("**/hands")
        gm.correct("rename", DAN, text="Dany")
    gm.page.reload()
    gm.sees("#counted", "2 of 8")


def test_the_pad_does_not_open_for_an_immune_innkeeper_and_says_why(open_console):
    cards = "werewolf:farm raven:farm villager:tavern villager:farm villager:farm villager"
    gm = open_console(classic(cards), "hanging", answers={"raven": CLOE})
    gm.tap("[name=mode][value=hands]", CLOE)
    gm.sees("#toast", "Cloé keeps the tavern and is immune")
    expect(gm.page.locator("#pad")).to_be_hidden()


def test_a_phone_is_told_why_it_must_vote_again(server, chromium, open_console):
    gm = open_console(classic(phones=True, phone_days=True), "hanging", language="fr")
    with device(chromium, language="fr") as phone:
        phone.goto(phone_urls(server, gm.game)[ANA])
        phone.click(f"#seat-{FIL}")
        phone.click("#answer .primary")
        gm.sees("#cast", "1 sur 8")
        gm.correct("leave", FIL)
        gm.sees(".script", "À faire revoter")
        expect(phone.locator("#answer")).to_contain_text("Fil a quitté la partie")
        phone.click(f"#seat-{EVA}")
        gm.correct("leave", HANA)  # a choice that is half made stays too
        expect(phone.locator(f"#seat-{HANA}")).to_be_disabled()
        phone.click("#answer .primary")
        gm.sees("#voter", "Ana → Eva")


def test_a_substituted_phone_comes_back_by_itself_after_the_undo(server, chromium, open_console):
    gm = open_console(classic(phones=True), "debate")
    with device(chromium) as phone:
        phone.goto(phone_urls(server, gm.game)[DAN])
        gm.correct("substitute", DAN, text="Zoé")
        expect(phone.locator("main")).to_contain_text("This link opens nothing")
        gm.play("#undo")
        expect(phone.locator("#ring")).to_contain_text("Dan")


def test_a_retry_that_lost_to_another_devices_answer_says_so(server, open_console):
    gm = open_console(classic(), "hanging")

    def another_device_is_quicker(route):
        server.apply(gm.game, Gm(0), actions.AnswerStep(gm.view.token, EVA))
        route.abort()

    gm.page.route("**/answer", another_device_is_quicker, times=1)
    gm.tap(FIL, "#confirm-choice")
    gm.sees("#toast", "was not taken")
    assert (EVA in gm.dead, FIL in gm.dead) == (True, False)


def test_a_request_that_hangs_shows_that_it_is_busy(open_console):
    gm, held = open_console(classic()), []
    gm.page.route("**/answer", lambda route: held.append(route), times=1)
    gm.tap("#next")
    gm.sees("#toast", "Sending")
    held[0].continue_()
    expect(gm.page.locator("#toast")).to_be_empty()


def test_a_tap_as_the_voter_changes_is_nobodys_ballot(server, open_console):
    gm = open_console(classic(phones=True, phone_days=True), "hanging")
    gm.tap("[name=mode][value=ballots]")
    gm.page.clock.install()
    gm.page.clock.pause_at(gm.page.evaluate("Date.now() / 1000") + 1)
    seat = gm.page.locator(f".seat:has(input[value='{DAN}'])")
    server.act(gm.game, lambda state: ballots.cast(state, 0, ANA, BEN))
    expect(gm.page.locator("#voter")).to_have_value(str(BEN))
    expect(seat).to_have_css("pointer-events", "none")
    gm.page.clock.run_for(1000)
    expect(seat).to_have_css("pointer-events", "auto")


@pytest.mark.parametrize(
    ("tapped", "mode"), [((), "ballots"), ((DAN,), "result"), (("[name=mode][value=hands]",), "hands")]
)
def test_phones_brought_in_during_a_vote_show_their_ballots_unless_the_gm_has_begun(
    open_console, tapped, mode
):
    gm = open_console(classic(phones=True), "hanging")
    gm.tap(*tapped)
    gm.act(lambda state: dealing.change_options(state, Options(phone_days=True)))
    gm.act(lambda state: ballots.cast(state, 0, ANA, BEN))
    gm.sees("#cast", "1 of 8")
    expect(gm.page.locator("#step")).to_have_attribute("data-mode", mode)


def test_a_text_that_is_cut_at_its_fields_limit_says_so(open_console):
    gm = open_console(classic(), "hanging")
    gm.start_correction("rename", DAN)
    gm.page.focus("#correction [name=text]")
    gm.page.keyboard.insert_text("Daniel " * 10)
    gm.sees("#toast", "This field is full, at 40 characters")
