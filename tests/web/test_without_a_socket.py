"""Following a game when the WebSocket never opens."""

import pytest
from playwright.sync_api import expect

from meneur.evening.actions.organiser import Reissue
from meneur.evening.actors import Organiser
from meneur.evening.draft import dealing
from meneur.evening.table import bot_seats
from meneur.web.live import LONGEST_SEEN
from meneur.web.site import LOCAL_ORGANISER
from tests.support.api import organiser_api
from tests.support.endings import played
from tests.support.inside import Route, routes
from tests.support.pages import device
from tests.support.phones import asks, phone_urls, play_until
from tests.support.scenes import NAMES, dealt, lobby

PENDING_SOCKETS = """window.WebSocket = class {
    static OPEN = 1;
    readyState = 0;
    close() {}
}"""
PARTS = "[...document.querySelectorAll('[data-part]')].map((part) => part.dataset.part).join()"


@pytest.fixture
def page(chromium):
    with device(chromium) as page:
        page.add_init_script(PENDING_SOCKETS)
        yield page


def test_whatever_has_a_socket_can_be_polled():
    assert {Route("GET", route.path) for route in routes() if route.method == "WS"} <= set(routes())


@pytest.mark.parametrize("viewer", ["console", "phone", "screen", "voice", "overview", "set-up"])
def test_a_page_follows_the_game_within_three_seconds_of_its_own_clock(server, page, viewer):
    scene = dealt(8, phones=True, phone_days=True, gm=viewer != "voice", call_seconds=0)
    game = server.new_game(lobby if viewer == "set-up" else scene)
    url = {
        "console": lambda: server.gm_url(game),
        "phone": lambda: phone_urls(server, game)[0],
        "screen": lambda: server.public_url(game),
        "voice": lambda: f"{server.public_url(game)}/voice",
    }.get(viewer, lambda: server.organiser_url(game))()
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.goto(url)
    for change in range(2):  # before the first poll, and between two
        before = page.evaluate(PARTS)
        if viewer == "set-up":
            names = NAMES[: 10 + change]
            server.act(game, lambda state, names=names: dealing.redraft(state, state.draft.with_names(names)))
        else:
            play_until(server, game, asks(("wolves", "hanging")[change]))
        page.clock.run_for(2000)
        page.wait_for_selector("body[data-online=true]", state="attached")
        expect(page.locator("#offline")).to_be_hidden()
        assert any(page.wait_for_timeout(100) or page.evaluate(PARTS) != before for _ in range(300))


def test_the_banner_shows_only_while_polls_fail_too(server, page):
    game = server.new_game(dealt(8))
    page.goto(server.gm_url(game))
    page.context.set_offline(True)
    page.wait_for_selector("#offline")
    server.act(game, lambda state: bot_seats.play_step(state, 0))
    page.context.set_offline(False)
    page.wait_for_selector("#step:not([data-kind=welcome])")
    page.wait_for_selector("#offline", state="hidden")


def test_a_revoked_link_loses_its_page(server, page):
    game = server.new_game(dealt(8))
    page.goto(server.gm_url(game))
    server.apply(game, Organiser(LOCAL_ORGANISER), Reissue(0))
    page.wait_for_selector("#step", state="detached")


def test_the_results_lead_on_to_the_next_game(server, page):
    game = server.new_game(played(dealt(8)))
    page.goto(f"{server.public_url(game)}/results")
    page.wait_for_url(server.public_url(server.wait_for(server.site.play_again(LOCAL_ORGANISER, game))))


def test_a_program_polls_for_what_has_changed(server):
    game = server.new_game(dealt(8))
    with organiser_api(server.organiser_url()) as organiser:
        gm = organiser.using(server.gm_url(game).rpartition("/")[2])
        first = gm.get("/live")
        with gm.live() as update:
            assert first["parts"] == update()
        assert gm.get(f"/live?seen={first['seen']}")["parts"] == {}
        assert (game, 0) not in server.site.contacts

        gm.post("/console/correction", token=gm.backstage()["token"], kind="remark", player=0, text="wink")
        parts = gm.get(f"/live?seen={first['seen']},chronicle.0.90:0")["parts"]
        assert (set(parts), parts["chronicle.0.90"]) == ({"console", "chronicle.0.90"}, None)
        assert gm.refused("GET", f"/live?seen={'a' * (LONGEST_SEEN + 1)}") == (422, "web.error.malformed")

        organiser.http.get(f"{server.gm_url(game)}/live")
        assert (game, 0) in server.site.contacts, "a console that polls is not shown as lost"


def test_the_cursor_of_a_whole_evening_of_fifty_fits_in_a_proxys_request_line(server):
    with organiser_api(server.organiser_url()) as organiser:
        assert len(organiser.get(f"/live?game={server.new_game(played(dealt(50)))}")["seen"]) < 4000
