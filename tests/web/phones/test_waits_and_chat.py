"""What phones and screens show while a game with no GM waits, and what they keep in sight."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from meneur.evening.auto_gm import pacing
from meneur.evening.table import chat, tasks
from tests.support.pages import PROJECTOR, device
from tests.support.phones import asks, phone_urls, play_until, waiting_tasks
from tests.support.scenes import NAMES, seated, table
from tests.web.console import gm

SMALL_PHONE = {"width": 360, "height": 640}
NO_GM = {"gm": False, "call_seconds": 0, "patience_seconds": 0, "chat": True, "debate_seconds": 3600}
RING = """seats => seats.map((seat) => {
    const style = getComputedStyle(seat);
    return [style.background, style.borderStyle, style.color];
})"""
COVERED_NAMES = """() => [...document.querySelectorAll(".seat-count")].flatMap((badge) =>
    [...document.querySelectorAll(".seat-name")].filter((name) => {
        const text = document.createRange();
        text.selectNodeContents(name);
        const [a, b] = [badge.getBoundingClientRect(), text.getBoundingClientRect()];
        return a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
    }).map((name) => name.textContent))"""


def answer(state, player, given=None):
    tasks.answer(state, player, waiting_tasks(state)[player].token, given)


def new_game(server, cards, **options):
    return server.new_game(seated(table(cards, captain="none"), phones=True, **NO_GM | options))


def visit(page, url):
    page.goto(url)
    page.wait_for_selector('[data-online="true"]')


def test_every_screen_says_that_the_game_has_stalled(server, http):
    game = new_game(server, "werewolf seer" + " villager" * 6, patience_seconds=45, debate_seconds=45)
    server.act(game, lambda state: [answer(state, player) for player in range(8)])
    while not server.read(game, pacing.stalled_villages):
        server.skip(game, 45)
    screen = server.public_url(game)
    for url in (phone_urls(server, game)[0], screen, f"{screen}/voice"):
        assert "Nobody is answering" in http.get(url).text


def test_a_lone_pause_request_leaves_the_votes_progress_in_sight(server, http):
    game = new_game(server, "werewolf" + " villager" * 5)
    play_until(server, game, asks("hanging"))
    server.act(
        game, lambda state: [answer(state, 0, 1), answer(state, 1, 0), pacing.want_pause(state, 0, True)]
    )
    for url in (phone_urls(server, game)[2], server.public_url(game)):
        assert "Voted: 2 of 5 · Waiting for Cloé, Dan and Eva · For a pause: 1" in http.get(url).text


@pytest.mark.phones
def test_cupid_has_a_lot_for_a_pass_and_a_lovers_ring_is_like_any_other(server, chromium):
    game = new_game(server, "werewolf cupid hunter" + " villager" * 4)
    urls = phone_urls(server, game)
    play_until(server, game, asks("cupid"))
    with device(chromium) as phone:
        visit(phone, urls[1])
        expect(phone.locator("#answer button")).to_have_text(["At random", "Confirm"])
        phone.click("#answer [name=lot]")
        expect(phone.locator("#known")).to_contain_text("You bind")

        game = new_game(server, "werewolf cupid hunter" + " villager" * 4)
        urls = phone_urls(server, game)
        play_until(server, game, asks("cupid"))
        server.act(game, lambda state: answer(state, 1, [2, 3]))
        play_until(server, game, asks("hanging"))
        visit(phone, urls[2])
        looks = phone.locator("#ring .seat").evaluate_all(RING)
        assert looks[3] == looks[4] != looks[2]
        expect(phone.locator("#seat-3")).to_be_disabled()

        server.act(game, lambda state: [answer(state, p, 2 if p < 2 else None) for p in waiting_tasks(state)])
        expect(phone.locator("#answer")).to_have_attribute("data-dimmed", "2")
        looks = phone.locator("#ring .seat").evaluate_all(RING)
        assert looks[3] == looks[4]


@pytest.mark.phones
def test_a_scattered_vote_is_shown_whole_and_covers_no_name(server, chromium):
    village = "werewolf:farm villager:farm villager:bailiff" + " villager" * 13
    game = server.new_game(
        seated(table(village, village, village, rules="multivillage"), phones=True, **NO_GM)
    )

    def to_the_vote(state):
        if state.game.question(0).kind != "hanging":
            for player in range(16):
                if (task := tasks.task_of(state, state.game.player_view(player))) and not task.done:
                    lot = not (task.question.may_pass or task.question.poll)
                    tasks.answer(state, player, task.token, None, by_lot=lot)
            return False
        voters = state.game.question(0).deciders
        for voter, named in pairwise(voters[:10]):
            answer(state, voter, named)
        return True

    while not server.act(game, to_the_vote):
        pass
    with device(chromium, size=SMALL_PHONE, language="fr") as page:
        page.goto(phone_urls(server, game)[NAMES.index("Paul")])
        expect(page.locator(".tally .badge")).to_have_count(9)
        for badge in page.locator(".tally .badge").all():
            expect(badge).to_be_in_viewport(ratio=0.99)
        for size in (PROJECTOR, {"width": 1024, "height": 768}):
            page.set_viewport_size(size)
            for choice in ("", "?village=0"):
                page.goto(server.public_url(game) + choice)
                expect(page.locator(".seat-count")).to_have_count(9)
                assert page.evaluate(COVERED_NAMES) == []


@pytest.mark.phones
def test_a_reader_of_the_chat_keeps_his_tab_and_his_place(server, chromium):
    game = new_game(server, "werewolf" + " villager" * 7)
    server.act(game, lambda state: [chat.send(state, n % 8, "village", f"Line {n}") for n in range(32)])
    with device(chromium, size=SMALL_PHONE) as phone:
        visit(phone, phone_urls(server, game)[0])
        phone.check("#tab-chat")
        play_until(server, game, asks("debate"))
        expect(phone.locator("h1")).to_contain_text("Day 1")
        expect(phone.locator("#summons")).to_be_visible()
        line = phone.get_by_text("Line 3", exact=True)
        line.scroll_into_view_if_needed()
        before = line.bounding_box()["y"]
        server.act(game, lambda state: chat.send(state, 1, "village", "Good morning"))
        expect(phone.locator("#log-village h2")).to_have_text(["Before the first night", "Day 1"])
        assert line.bounding_box()["y"] == pytest.approx(before, abs=2)
        phone.click("#summons")
        expect(phone.locator("#answer")).to_be_visible()
        expect(phone.locator("#summons")).to_be_hidden()


@pytest.mark.phones
def test_with_a_gm_an_exile_is_called_from_another_tab_and_the_dead_are_left_in_peace(server, chromium):
    game = server.new_game(gm.villages(phones=True))
    answers = {"wolves": gm.DAN, "captain_exile": gm.EVA}
    server.act(game, lambda state: gm.play_until(state, 0, "convoy", answers))
    with device(chromium) as exile, device(chromium) as ghost:
        for phone, player in ((exile, gm.EVA), (ghost, gm.DAN)):
            visit(phone, phone_urls(server, game)[player])
            phone.check("#tab-notes")
        server.act(game, lambda state: gm.play_until(state, 1, "convoy"))
        expect(exile.locator("#summons")).to_be_visible()
        server.act(game, lambda state: gm.play_until(state, 0, "wolves"))
        expect(ghost.locator("h1")).to_contain_text("Night 2")
        expect(ghost.locator("#summons")).to_be_hidden()
