"""On a small phone, twenty seats leave no instruction hidden."""

import pytest

from meneur.evening.table import bot_seats
from tests.support.pages import device
from tests.support.phones import asks, phone_urls, play_until
from tests.support.scenes import dealt, seated, table
from tests.support.staging import cast_for

pytestmark = pytest.mark.console

SMALL_PHONE = {"width": 360, "height": 640}
TALKATIVE = "wolf_father werewolf werewolf big_bad_wolf seer witch cupid fox defender piper hunter bear_tamer"
TWENTY = table(TALKATIVE + " villager" * 8)
# The words that lie outside the screen, or outside a box that clips them.
_CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((words) => {
    const { top, bottom, height } = words.getBoundingClientRect();
    for (let box = words.parentElement; height && box; box = box.parentElement) {
        const edge = box.getBoundingClientRect();
        const clips = getComputedStyle(box).overflowY !== "visible";
        if (clips && (top < edge.top - 1 || bottom > edge.bottom + 1)) return true;
    }
    return bottom > innerHeight;
}).map((words) => words.textContent)"""
INSTRUCTIONS = ".script p, .script .notice, .seats-centre :is(h2, .decision)"


@pytest.mark.parametrize(("scene", "village"), [(seated(TWENTY), 0), (dealt(50), 1)], ids=["classic", "club"])
def test_the_gm_reads_every_instruction_of_a_night_and_a_day(open_console, scene, village):
    gm, kinds = open_console(scene, village=village, size=SMALL_PHONE, language="fr"), []
    assert gm.page.locator(".seat").count() == 20
    while gm.square.day < 2 and (not kinds or kinds[-1] != "convoy"):
        kinds.append(gm.view.step.kind)
        for holding in (True, False):
            gm.page.evaluate("(held) => document.body.classList.toggle('is-holding', held)", holding)
            assert gm.page.evaluate(_CUT_OFF, INSTRUCTIONS) == [], kinds[-1]
        if kinds[-1] != "convoy":
            gm.act(lambda state: bot_seats.play_step(state, village))
            gm.catch_up()
    assert {"show", "wolves", "hanging"} <= set(kinds)


def test_a_ballot_that_comes_in_does_not_scroll_the_ring_away(open_console):
    gm = open_console(
        seated(TWENTY, phones=True, phone_days=True), "hanging", size={"width": 360, "height": 480}
    )
    body = gm.page.locator("#step .screen-body")
    body.evaluate("(box) => new Promise((done) => { box.onscroll = () => done(); box.scrollTop = 60 })")
    gm.act(lambda state: cast_for(state, 0, state.game.token(0), 0, 1))
    gm.page.wait_for_selector(".seat-count:text('1')")
    assert body.evaluate("(box) => box.scrollTop") == 60


def test_a_player_reads_all_that_he_is_asked(server, chromium):
    game = server.new_game(seated(TWENTY, phones=True, gm=False, call_seconds=0))
    with device(chromium, size=SMALL_PHONE, language="fr") as phone:
        for kind in ("cupid", "wolves", "hanging"):
            play_until(server, game, asks(kind))
            asked = server.read(game, lambda state: state.game.question(0).deciders[0])
            phone.goto(phone_urls(server, game)[asked])
            assert phone.inner_text("#headline") and phone.evaluate(_CUT_OFF, ".prompt > *") == [], kind
