"""A public server behind a proxy: what each visitor may have, and for how long."""

import pytest
from websockets.exceptions import ConnectionClosed

from meneur.web import quotas
from meneur.web.live import GONE
from tests.support.api import organiser_api
from tests.support.scenes import NAMES, dealt
from tests.support.server import running_server

DAY = 24 * 3600


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path / "games.db", ["127.0.0.1"], public=True, max_games=5) as running:
        yield running


@pytest.fixture
def owner(server):
    with organiser_api(server.organiser_url()) as api:
        yield api


def visitor(owner, address="192.0.2.1"):
    """The address is only written in a header, as a proxy would. It holds for every later request."""
    owner.http.headers["X-Forwarded-For"] = address
    return owner.using(owner.http.post("/desks").headers["Location"].removeprefix("/o/"))


def create(desk):
    response = desk.send("POST", "/games", {"names": NAMES[:8]})
    return response.json().get("error", "created")


def test_a_desk_holds_so_many_games_and_erasing_one_makes_room(owner, monkeypatch):
    monkeypatch.setattr(quotas, "MOST_GAMES_A_DESK", 2)
    desk = visitor(owner)
    assert [create(desk) for _ in range(3)] == ["created", "created", "limits.error.desk_full"]
    game = desk.get("/games")[0]["id"]
    desk.post(f"/games/{game}/stop")
    assert desk.refused("POST", f"/games/{game}/again") == (429, "limits.error.desk_full")
    assert visitor(owner).refused("DELETE", f"/games/{game}")[0] == 403
    desk.call("DELETE", f"/games/{game}")
    assert create(desk) == "created"


def test_a_full_server_takes_no_more_games(owner):
    assert [create(visitor(owner)) for _ in range(6)] == ["created"] * 5 + ["limits.error.server_full"]


def test_new_desks_do_not_get_round_the_hourly_allowance(server, owner):
    for _ in range(quotas.CREATIONS_AN_HOUR):
        visitor(owner).post("/links/organiser")
    assert create(visitor(owner)) == "limits.error.too_often"
    assert create(owner) == create(visitor(owner, "192.0.2.2")) == "created"
    server.clock.skipped += 3600
    assert create(visitor(owner)) == "created"


@pytest.mark.parametrize(
    ("guesser", "neighbour", "stranger"),
    [("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"), ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1")],
)
def test_wrong_codes_shut_out_one_address_for_a_minute(server, owner, guesser, neighbour, stranger):
    code = owner.post("/games", names=NAMES[:8])["organiser"]["links"]["code"]

    def tried(typed, address):
        return visitor(owner, address).send("POST", "/codes", {"code": typed}).status_code

    assert {tried(code, guesser) for _ in range(50)} == {200}, "a whole room may share an address"
    assert {tried("000000", guesser) for _ in range(quotas.WRONG_CODES_A_MINUTE)} == {404}
    assert [tried(code, address) for address in (guesser, neighbour, stranger)] == [429, 429, 200]
    server.clock.skipped += 60
    assert tried(code, guesser) == 200


def test_an_untrusted_sender_cannot_name_another_address(tmp_path):
    with running_server(tmp_path / "games.db") as server, organiser_api(server.organiser_url()) as api:
        for number in range(quotas.WRONG_CODES_A_MINUTE + 1):
            api.http.headers["X-Forwarded-For"] = f"192.0.2.{number}"
            status, _ = api.refused("POST", "/codes", code="000000")
        assert status == 429


def test_behind_a_tls_proxy_the_links_on_a_page_are_https(server, owner):
    headers = {"Host": "games.example.org", "X-Forwarded-Proto": "https"}
    page = owner.http.get(server.organiser_url(server.new_game(dealt(8))), headers=headers)
    assert "https://games.example.org/g/" in page.text


def test_visitors_old_games_expire_and_the_owners_stay(server, owner):
    desk, shelf = visitor(owner), server.site.evenings.store.shelf
    revoked, desk = desk, desk.using(desk.post("/links/organiser")["link"])
    assert create(desk) == create(owner) == "created"
    for keeper in ("home", "visitor"):
        shelf.put(keeper, "roster", "Fridays", b"{}")

    def after(days):
        server.clock.skipped = days * DAY
        server.wait_for(server.site.quotas.expire())
        return len(desk.get("/games")), len(owner.get("/games")), len(shelf.names("visitor", "roster"))

    with desk.live(desk.get("/games")[0]["id"]) as update:
        update()
        assert [after(days) for days in (29, 31, 366)] == [(1, 1, 1), (0, 1, 1), (0, 1, 0)]
        with pytest.raises(ConnectionClosed) as closed:
            update()
    assert closed.value.rcvd.code == GONE
    assert shelf.names("home", "roster") == ["Fridays"]
    assert revoked.refused("GET", "/games")[0] == 403
