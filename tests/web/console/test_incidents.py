"""What goes wrong in an evening, and what the console does about it."""

import pytest
from playwright.sync_api import expect

from meneur.engine.model.commands import Reply
from meneur.evening import timeline
from meneur.evening.table import devices
from meneur.text import Wording
from tests.support import console
from tests.support.scenes import seated, table
from tests.support.staging import cast_for
from tests.web.console.gm import ANA, BEN, CLOE, DAN, EVA, FIL, GUS, HANA, HOUSED, SMALL, classic, villages

pytestmark = pytest.mark.console

WOLF_AMONG_VILLAGERS = "werewolf villager villager villager villager villager"


def moves(gm):
    return gm.server.read(gm.game, lambda state: len(state.game.log))


def test_a_latecomer_gets_a_seat_before_the_first_night_and_a_handover_later(open_console):
    gm = open_console(classic())
    gm.correct("arrive", text="Zoé")
    assert gm.square.seats[-1].name == "Zoé"
    gm.fast_forward("debate")
    gm.start_correction("arrive")
    gm.page.fill("#correction [name=text]", "Yann")
    gm.page.select_option("#correction [name=option]", "fox")
    gm.page.select_option("#correction [name=target]", label="Ana")
    gm.play(".what .primary")
    newcomer = gm.square.seats[1]
    assert (gm.kind, newcomer.name, gm.view.secrets[newcomer.id].card) == ("handover", "Yann", "fox")


def test_a_hunter_who_goes_home_shows_his_card_and_fires_no_shot(open_console):
    gm = open_console(classic(), "debate")
    gm.correct("leave", DAN)
    gm.sees(".say", "Dan leaves the game. Dan was the Hunter.")
    assert (gm.kind, gm.dead) == ("debate", [DAN])


def test_a_substitute_takes_the_seat_and_its_card_but_not_its_phone(open_console):
    gm = open_console(classic(phones=True), "debate")
    gm.correct("substitute", BEN, text="Zoé")
    gm.sees(".say", "Zoé takes over from Ben")
    assert gm.view.secrets[BEN].card == "seer"
    assert BEN not in gm.server.read(gm.game, devices.seated_phones)


def test_a_tap_that_would_end_the_game_makes_nothing_public_until_confirmed_and_can_be_undone(open_console):
    gm = open_console(classic(), "hanging")
    before = gm.square
    gm.tap(ANA, "#confirm-choice", "#confirm .row .button:not(.primary)")
    assert gm.square == before
    gm.play("#confirm-choice")
    gm.play("#next")
    gm.sees(".seats-centre", "The village wins")
    assert gm.page.get_attribute(".dock a.primary", "href").endswith("/results")
    gm.play("#undo")
    gm.play("#undo")
    assert (gm.kind, gm.dead) == ("hanging", [])


def test_another_device_takes_over_at_the_same_step(open_console):
    gm = open_console(classic(), "wolves")
    spare = open_console(classic())
    gm.tap("[data-sheet$=menu]", "[data-sheet$=take-over]")
    link = gm.page.get_attribute("#take-over .qr", "href")
    gm.page.close()
    spare.page.goto(link)
    spare.name(EVA)
    assert gm.view.forecast == {EVA: "wolves"}


def test_offline_the_screen_stays_says_so_and_catches_up(open_console):
    gm = open_console(classic(), "wolves")
    gm.page.context.set_offline(True)
    expect(gm.page.locator("#offline")).to_be_visible()
    gm.tap(EVA, "#confirm-choice")
    gm.sees("#toast", "does not answer")
    gm.sees(".say", "The wolves wake")
    gm.act(lambda state: timeline.play(state, Reply(0, state.game.token(0), FIL)))
    gm.page.context.set_offline(False)
    gm.sees(".seats-centre", "The Witch")
    expect(gm.page.locator("#offline")).to_be_hidden()


def test_a_tap_whose_answer_is_lost_is_sent_again_and_counts_once(open_console):
    gm = open_console(classic())

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    gm.page.route("**/answer", lose_the_answer, times=1)
    with gm.page.expect_response("**/answer") as retry:
        gm.tap("#next")
    assert retry.value.ok
    gm.catch_up()
    assert (moves(gm), gm.page.inner_text("#toast")) == (1, "")


def test_the_second_half_of_a_double_tap_falls_on_nothing(open_console):
    gm = open_console(classic())
    under_the_finger = """() => {
        const button = document.getElementById("next"), { x, y } = button.getBoundingClientRect();
        const isThere = () => document.elementFromPoint(x + 20, y + 20) === button;
        return [isThere(), button.click() ?? isThere()];
    }"""
    assert gm.page.evaluate(under_the_finger) == [True, False]


def test_the_stale_tap_of_a_second_device_is_refused_and_its_screen_refreshed(open_console):
    first = open_console(classic(), "wolves")
    second = open_console(first.game)
    second.page.route_web_socket("**/live*", lambda socket: socket.close())
    second.page.route(lambda url: "/live?" in url, lambda poll: poll.abort())
    second.page.reload()
    first.name(EVA)
    second.tap(FIL, "#confirm-choice")
    expect(second.page.locator("#toast")).not_to_be_empty()
    second.sees(".seats-centre", "The Witch")
    assert first.view.forecast == {EVA: "wolves"}


def test_the_gm_sees_whose_ballot_is_missing_casts_it_and_closes_the_vote(open_console):
    gm = open_console(classic(WOLF_AMONG_VILLAGERS, phones=True, phone_days=True), "hanging")
    for voter in (ANA, BEN, CLOE):
        gm.act(lambda state, voter=voter: cast_for(state, 0, state.game.token(0), voter, FIL))
    gm.sees(".missing", "Dan, Eva and Fil")
    gm.tap(FIL)
    gm.sees(".missing", "Missing: Eva and Fil")
    gm.tap("[name=pass][data-in=ballots]")
    gm.sees("#cast", "5 of 6 counted")
    gm.play("[name=close]")
    gm.sees(".say", "The votes: Fil (4)")


def test_the_gm_takes_a_phones_answer_or_answers_in_its_place(open_console):
    gm = open_console(classic(phones=True, phone_nights=True), "seer")
    gm.act(lambda state: cast_for(state, 0, state.game.token(0), BEN, ANA))
    gm.sees(".proposal", "Ana")
    gm.play("[name=close]")
    gm.sees(".showable h1", "Werewolf")
    gm.fast_forward("poison")
    gm.name(GUS)
    assert gm.view.forecast == {GUS: "poison"}


def test_the_timer_only_signals_and_keeps_what_the_gm_had_chosen(open_console):
    gm = open_console(classic(HOUSED, debate_seconds=1), "debate")
    gm.tap(console.option("barber"), "[formaction$='timer/start']")
    expect(gm.page.locator(".timer.is-over")).to_have_text("0:00")
    assert gm.kind == "debate"
    assert gm.page.is_checked(console.option("barber"))
    gm.tap(console.option("barber"), BEN)  # with no power chosen, a seat opens its player
    gm.sees("#player h2", "Ben")


def test_two_leos_are_told_apart_and_a_new_name_breaks_no_bond(open_console):
    gm = open_console(
        classic("werewolf cupid villager villager villager"), "debate", answers={"cupid": [CLOE, DAN]}
    )
    gm.correct("rename", CLOE, text="Léo")
    gm.start_correction("rename", DAN)
    gm.page.fill("#correction [name=text]", "léo")
    gm.tap(".what .primary")
    gm.sees("#toast", "Two players are called “Léo”")
    marked_up = '<b>Léo</b> "x" =1+1'
    gm.page.fill("#correction [name=text]", marked_up)
    gm.play(".what .primary")
    assert gm.page.locator(".seat-name").all_inner_texts()[2:4] == ["Léo", marked_up]
    gm.tap(f"[data-sheet$='/players/{CLOE}']")
    with gm.holding("#player [data-hold]"):
        gm.sees("#player .secret", f"In love with {marked_up}")


def test_a_finished_village_reveals_only_its_living(open_console):
    scene = seated(table(SMALL, SMALL, rules="multivillage", reveal_cards=False))
    gm = open_console(scene, "ending", answers={"wolves": BEN, "hanging": ANA})
    gm.play("#next")
    shown = gm.page.locator(".seat:has(.seat-card:visible) .seat-name").all_inner_texts()
    assert shown == ["Cloé", "Dan", "Eva", "Fil", "Gus", "Hana"]
    gm.sees(".notice", "still playing")
    assert gm.page.locator("a[href$=results]").count() == 0


def test_one_tap_shows_the_rule_in_force_and_its_source(open_console):
    gm, words = open_console(villages(), "seer"), Wording("en")
    with gm.taps(1):
        gm.tap("[data-sheet$=dispute]")
        gm.sees(".at-hand >> nth=0", "Seer")
        gm.sees(".at-hand >> nth=0", words(f"source.{words('card.seer.source')}"))


def test_the_gm_approves_a_phone_issues_a_code_and_seats_a_bot(open_console):
    gm = open_console(classic())
    phone = gm.act(lambda state: devices.claim(state, BEN))
    gm.tap(".topbar .calling", "#phones .panel .primary")
    gm.sees("#phones li >> nth=1", "Phone")
    assert gm.server.read(gm.game, devices.seated_phones)[BEN].id == phone
    gm.tap(f"[action$='/{HANA}/bot'] button")
    gm.sees("#phones li >> nth=7", "Bot")
    gm.tap(f"[action$='/{ANA}/link'] button")
    link = gm.page.get_attribute("#link .qr", "href")
    assert link == gm.server.player_url(gm.game, gm.server.read(gm.game, devices.seated_phones)[ANA].id)


def test_in_a_rehearsal_bots_play_the_step_and_a_hint_says_how(open_console):
    gm = open_console(classic(rehearsal=True), "seer")
    gm.sees(".lesson", "Tap the seat")
    gm.play(".lesson .button")
    assert gm.kind == "show"
