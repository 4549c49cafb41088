"""The address that phones are given, and the check that one can reach it."""

import httpx
import pytest
from playwright.sync_api import expect

from meneur.web.reach import Address
from tests.support.api import organiser_api
from tests.support.pages import check_screen, device
from tests.support.scenes import dealt
from tests.support.server import running_server

# They are only shown. Nothing connects to them.
WIFI, CABLE = Address("192.0.2.20", "Intel(R) Wi-Fi 6"), Address("198.51.100.5", "<b>Ethernet</b>")


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path / "games.db", ["127.0.0.1"]) as running:
        running.site.reach.port, running.site.reach.addresses = 8000, [WIFI, CABLE]
        yield running


def get(url, **headers):
    return httpx.get(url, headers=headers, trust_env=False, timeout=60).text


def test_the_desk_shows_the_address_offers_another_and_sees_a_phone_arrive(server, chromium):
    game = server.new_game(dealt(8))
    with device(chromium, language="fr") as page:
        page.goto(server.organiser_url())
        page.click("#network summary:has-text('192.0.2.20:8000')")
        page.click(f"#network button:has-text('{CABLE.adapter}')")
        expect(page.locator("#network summary")).to_contain_text("198.51.100.5:8000")
        assert "198.51.100.5:8000/join" in get(server.public_url(server.new_game()))
        assert WIFI.ip not in get(server.organiser_url(game))
        for remedy in ("pare-feu", "isole", "partage de connexion"):
            expect(page.locator("#remedies")).to_contain_text(remedy, use_inner_text=True)
        check_screen(page)

        assert "the computer that runs Meneur" in get(f"{server.url}/reach")
        with page.expect_response("**/arrivals") as asked:
            pass
        assert asked.value.json() == 0 and page.is_hidden("#phone-came")
        assert "This phone can reach" in get(f"{server.url}/reach", **{"X-Forwarded-For": "192.0.2.77"})
        page.wait_for_selector("#phone-came")
        assert page.is_hidden("#remedies")


def test_a_chosen_address_that_has_gone_is_replaced_with_a_word(server):
    with organiser_api(server.organiser_url()) as organiser:
        organiser.put("/network", ip=CABLE.ip)
        assert organiser.get("/network")["url"] == "http://198.51.100.5:8000"
        server.site.reach.addresses = [WIFI]
        assert organiser.get("/network")["url"] == "http://192.0.2.20:8000"
        assert "You chose 198.51.100.5" in get(server.organiser_url())
        assert organiser.refused("PUT", "/network", ip=CABLE.ip) == (409, "network.error.no_such_address")
        organiser.put("/network", ip=None)
        assert "You chose" not in get(server.organiser_url())


def test_an_address_that_no_phone_can_open_is_said_to_be_so(server):
    assert "Only this computer" not in get(server.organiser_url())
    server.site.reach.addresses = []
    assert "Only this computer" in get(server.organiser_url())


def test_a_visitor_neither_sees_nor_chooses_the_computers_addresses(server):
    with organiser_api(server.organiser_url()) as owner:
        visitor = owner.using(
            server.site.keyring.sign(server.wait_for(server.site.organiser_link("visitor")))
        )
        assert visitor.get("/network")["addresses"] == []
        assert visitor.refused("PUT", "/network", ip=CABLE.ip)[0] == 403
