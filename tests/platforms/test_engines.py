"""Firefox and WebKit, on an origin as insecure as a venue's."""

from collections import Counter
from random import Random

import pytest

from meneur.evening.draft import dealing
from meneur.evening.draft.draft import Draft
from meneur.evening.options import Options
from meneur.evening.table import devices
from meneur.web import live
from meneur.web.static_files import VersionedFiles
from tests.support.console import play_step, play_to_the_end
from tests.support.engines import at_venue
from tests.support.phones import waiting_tasks
from tests.support.scenes import NAMES, dealt, table
from tests.support.server import running_server

_DRAWN = "[...document.querySelectorAll('.topbar use')].every((use) => use.getBBox().width > 0)"


@pytest.fixture
def server(tmp_path):
    """On a new port, so that the browser has nothing of it in its cache."""
    with running_server(tmp_path / "games.db") as running:
        yield running


def arrive(tab, selector):
    """On a live page, to which a tap has led."""
    tab.wait_for_selector(f"body[data-online=true] {selector}", state="attached")
    tab.watch()


def test_a_gm_goes_from_pasted_names_to_the_results(server, tab):
    tab.goto(at_venue(server.organiser_url()))
    assert tab.evaluate("isSecureContext") is False
    tab.click("form[action$='/games'] button")
    arrive(tab, "#names")
    tab.fill("#names", "\n".join(NAMES[:8]))
    tab.click("#add")
    tab.wait_for_function("(name) => document.querySelector('.roster')?.textContent.includes(name)", NAMES[7])
    tab.goto(f"{tab.url}/rules")
    arrive(tab, "#deal")
    tab.click("#deal")
    tab.goto(at_venue(server.url) + tab.get_attribute("a[href^='/g/']", "href"))

    play_to_the_end(tab, Random(1))
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
    dead = "getComputedStyle(document.querySelector('.seat.is-dead .seat-name')).textDecorationLine"
    assert tab.evaluate(dead) == "line-through"
    tab.click("a[href$='/results']")
    arrive(tab, "#cards")
    assert all(name in tab.evaluate("document.body.textContent") for name in NAMES[:8])


def test_a_player_joins_and_plays_to_the_end_while_his_socket_stays_pending(server, tab, monkeypatch):
    pending = []

    async def never_accept(websocket, _):
        pending.append(websocket)
        while (await websocket.receive())["type"] != "websocket.disconnect":
            pass

    def deal(state):
        dealing.redraft(state, state.draft.with_names(NAMES[:6]))
        dealing.seat(state, table("werewolf seer villager villager villager villager", captain="none"))
        devices.fill_with_bots(state)

    monkeypatch.setattr(live, "stream", never_accept)
    draft = Draft(options=Options(gm=False, call_seconds=0, patience_seconds=0))
    game = server.new_game(lambda state: dealing.redraft(state, draft))
    tab.goto(at_venue(f"{server.public_url(game)}/join"))
    tab.fill("[name=name]", NAMES[0])
    tab.click(".primary")
    arrive(tab, "[data-state=lobby]")
    server.act(game, deal)

    answered = set()
    while server.read(game, lambda state: state.stage) != "over":
        if task := server.read(game, waiting_tasks).get(0):
            form = f'#answer[data-choice="{task.token}"]'
            for player in tab.get_attribute(form, "data-players").split()[: task.question.most]:
                tab.click(f"#seat-{player}")
            tab.click(f"{form} button:last-of-type")
            tab.wait_for_function("!document.querySelector('[aria-busy]')")
            answered.add(task.question.kind)
        else:
            server.skip(game, 5)
    tab.wait_for_selector("a[href$='/results']")
    assert pending and {"wolves", "hanging"} <= answered
    assert tab.evaluate("document.getElementById('offline').hidden")


def test_icons_are_not_asked_for_again_at_each_step(server, tab, monkeypatch):
    asked, respond = Counter(), VersionedFiles.get_response

    def counted(files, path, scope):
        asked[path.rpartition("/")[2]] += 1
        return respond(files, path, scope)

    monkeypatch.setattr(VersionedFiles, "get_response", counted)
    tab.goto(at_venue(server.gm_url(server.new_game(dealt(8)))))
    tab.wait_for_function(_DRAWN)
    before, rng = asked["icons.svg"], Random(1)
    for _ in range(3):
        assert play_step(tab, rng)
        tab.wait_for_function(_DRAWN)
    assert before and asked["icons.svg"] == before
