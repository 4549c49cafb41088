"""The club's page, the map wherever it is shown, and the page where rules change in play."""

import re

import pytest
from playwright.sync_api import expect

from meneur.evening.actions import setup
from meneur.evening.draft import dealing
from tests.engine.test_readings import OWN, routes
from tests.support.endings import played
from tests.support.pages import check_screen, device
from tests.support.phones import phone_urls
from tests.support.scenes import NAMES, dealt, seated, table

SCRIPT = {"Accept": "application/json"}
PATIENT = {"timeout": 30_000}
SIDE = "werewolf villager villager villager villager villager villager"
THREE = table(SIDE, SIDE + " villager:farm villager:farm", SIDE, rules="multivillage", routes=OWN)


def drafted(players, **settings):
    return lambda state: dealing.redraft(state, setup.Wishes(NAMES[:players], settings=settings).draft())


def pending(server, game):
    return server.read(game, lambda state: state.game.pending_settings)


def test_the_same_map_is_on_every_screen_and_on_paper(server, http):
    game = server.new_game(seated(THREE, phones=True))
    gm, public = server.gm_url(game), server.public_url(game)
    pages = [
        gm,
        f"{gm}/rules",
        f"{gm}/print/rules",
        public,
        f"{public}?village=1",
        phone_urls(server, game)[0],
    ]
    maps = {
        re.search(r'<figure class="route-map">.*?</figure>', http.get(url).text, re.S)[0] for url in pages
    }
    (drawn,) = maps
    assert re.findall(r"(\w+) of (\w+) sends to (\w+)", drawn) == [
        ("Mayor", "Amont", "Aval"),
        ("Mayor", "Bourg", "Aval"),
        ("council", "Bourg", "Aval"),
        ("Mayor", "Aval", "Amont"),
    ]


def test_the_captains_phone_and_the_console_say_where_the_exile_is_bound(server, http):
    def is_asked(state):
        return state.game.question(0).kind == "captain_exile"

    game = server.new_game(played(seated(THREE, phones=True, phone_days=True), is_asked))
    captain = server.read(game, lambda state: state.game.question(0).deciders[0])
    for url in (server.gm_url(game), phone_urls(server, game)[captain]):
        assert "This exile is bound for Aval." in http.get(url).text


def test_every_reading_in_the_rules_leads_to_a_setting_on_that_page_or_says_why_not(server, http):
    text = http.get(f"{server.public_url(server.new_game(dealt(50)))}/rules").text
    rows = re.findall(r'id="reading-\w+">(.*?)</li>', text, re.S)
    assert len(rows) >= 17
    for row in rows:
        targets = re.findall(r'href="#([\w-]+)"', row)
        assert all(f'id="{target}"' in text for target in targets)
        assert bool(targets) != ("There is no setting." in row)


def test_friends_are_asked_nothing_about_a_club(server, http):
    url = f"{server.organiser_url(server.new_game(drafted(12)))}/setup"
    assert "How does your club play?" not in http.get(f"{url}/rules").text
    assert http.get(f"{url}/club").headers["location"].endswith("/setup/rules")


def test_the_set_up_says_when_routes_cannot_apply(server, http):
    game = server.new_game(drafted(50, routes=OWN))
    url = f"{server.organiser_url(game)}/setup"
    assert "Amont: its Mayor sends to Aval" in http.get(f"{url}/rules").text
    server.act(game, lambda state: dealing.redraft(state, setup.Split(2).of(state.draft)))
    for page in ("rules", "club"):
        assert "are not used here" in http.get(f"{url}/{page}").text


def test_an_arrow_turned_twice_is_turned_once_and_turned_back_is_the_usual(server, http):
    game = server.new_game(drafted(50))
    url, seen = f"{server.organiser_url(game)}/setup/club", []
    for turn in ("0 captain 2", "0 captain 2", "0 captain 0", "0 captain 7", "0 captain 1"):
        accepted = http.post(url, data={"turn": turn}, headers=SCRIPT).is_success
        seen.append((accepted, server.read(game, lambda state: state.draft.departures.get("routes"))))
    turned = routes(Amont="Aval Bourg", Bourg="Amont Aval", Aval="Bourg Bourg")
    assert seen == [(True, turned), (True, turned), (False, turned), (False, turned), (True, None)]


def test_a_change_that_is_no_longer_waiting_is_not_said_to_be_taken_back(server, http):
    url = f"{server.organiser_url(server.new_game(dealt(8)))}/amendments/back"
    assert http.post(url, data={"setting": "ties"}, headers=SCRIPT).json()["error"] == "amend.not_waiting"


@pytest.mark.console
def test_a_club_draws_its_routes_and_shortens_the_nights_in_play(server, chromium):
    game = server.new_game(drafted(50))
    with device(chromium, language="fr") as page:
        page.goto(f"{server.organiser_url(game)}/setup/rules")
        page.click("#to-club")
        page.click("#turn-0-captain")
        expect(page.locator("#turn-0-captain")).to_have_attribute("value", "0 captain 1", **PATIENT)
        page.click("#setting-desertion_counts summary")
        page.click("#desertion_counts-non_wolves")
        expect(page.locator(".notice.warning")).to_contain_text("combien de loups", **PATIENT)
        check_screen(page)
        page.click("#done")
        page.click("#deal")

        page.click("#to-amendments")
        expect(page.locator("#shorten")).to_contain_text("ce qu’un exilé a apporté", **PATIENT)
        page.click("#shorten-nights")
        page.wait_for_selector("#back-call_absent_cards")
        page.click("#turn-0-captain")
        page.wait_for_selector("#back-routes")
        check_screen(page)
        assert pending(server, game) == {"call_absent_cards": False, "routes": "hub"}
        page.click("#back-routes")
        page.wait_for_selector("#back-routes", state="detached")
    assert pending(server, game) == {"call_absent_cards": False}
