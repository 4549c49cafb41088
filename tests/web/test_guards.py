"""What the server refuses before any route is reached, and what every answer carries."""

import socket

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from meneur.web.live import GONE, TRY_LATER
from meneur.web.middleware import limits
from tests.support.api import organiser_api
from tests.support.forked import until
from tests.support.scenes import NAMES, dealt
from tests.support.server import running_server

SITE = "https://games.example.org"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("guards") / "games.db", base_url=SITE) as running:
        yield running


@pytest.fixture
def organiser(server):
    with organiser_api(server.organiser_url()) as api:
        api.http.headers.update({"Authorization": f"Bearer {api.link}", "Accept": "application/json"})
        yield api


def refusal(response):
    return response.status_code, response.json()["error"]


def closing_code(server, message, **options):
    with connect(f"ws{server.url[4:]}/api/v1/live", proxy=None, **options) as websocket:
        with pytest.raises(ConnectionClosed) as closed:
            websocket.send(message)
            websocket.recv(timeout=60)
        return closed.value.rcvd.code


@pytest.mark.parametrize("path", ["/", "/nowhere", "/o/wrong", "/api/v1/view", "/static/js/live.js"])
def test_every_answer_forbids_inline_code_frames_and_referrers(server, path):
    headers = httpx.get(server.url + path, trust_env=False).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'self';" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert headers["Referrer-Policy"] == "strict-origin"
    assert headers["Cache-Control"] == "no-store" or path.startswith("/static/")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": f"{SITE}.other.example"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_another_site_can_neither_send_a_form_nor_open_a_websocket(server, organiser, headers):
    before = organiser.get("/games")
    sent = organiser.http.post(f"/o/{organiser.link}/games", headers=headers)
    assert refusal(sent) == (403, "limits.error.other_site")
    assert organiser.get("/games") == before
    public_link = server.public_url(server.new_game(dealt(8))).rpartition("/")[2]
    assert closing_code(server, public_link, additional_headers=headers) == GONE
    assert organiser.http.get("/", headers=headers).is_success, "a link from elsewhere still opens"


def test_our_own_pages_and_scripts_are_let_in(server, organiser):
    behind_proxy = {"Origin": "https://renamed.example", "Sec-Fetch-Site": "same-origin"}
    for headers in ({}, {"Origin": server.url}, {"Origin": SITE}, behind_proxy):
        assert organiser.http.post("/api/v1/games", json={"names": NAMES[:8]}, headers=headers).is_success


@pytest.mark.parametrize("announced", [True, False], ids=["announced", "in chunks"])
@pytest.mark.parametrize(
    ("path", "kind", "most"),
    [
        ("/api/v1/codes", "application/json", limits.MOST_BODY_BYTES),
        ("/o/{}/import", "multipart/form-data; boundary=b", limits.MOST_UPLOAD_BYTES),
    ],
    ids=["json", "upload"],
)
def test_a_body_past_its_limit_is_refused(organiser, path, kind, most, announced):
    body = b'--b\r\nContent-Disposition: form-data; name="record"; filename="a"\r\n\r\n'.ljust(most + 1)
    content = body if announced else iter([body])
    sent = organiser.http.post(path.format(organiser.link), content=content, headers={"Content-Type": kind})
    assert refusal(sent) == (413, "limits.error.too_large")
    assert organiser.http.get("/healthz").is_success


@pytest.mark.parametrize("path", ["/records", "/rosters"])
def test_a_file_may_be_larger_than_any_other_body(organiser, path):
    sent = organiser.http.post(f"/api/v1{path}", content=b" " * 2 * limits.MOST_BODY_BYTES)
    assert sent.status_code == 422, "its reader has had its say"


def test_a_form_of_endless_fields_and_endlessly_nested_json_are_refused(organiser):
    sent = organiser.http.post(f"/o/{organiser.link}/import", data={"a": ["b"] * 5000})
    assert refusal(sent) == (413, "limits.error.large_form")
    json = {"Content-Type": "application/json"}
    sent = organiser.http.post("/api/v1/games", content="[" * 200_000, headers=json)
    assert refusal(sent) == (400, "web.error.bad_request")


def test_a_body_that_stops_coming_is_given_up(server, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", httpx.URL(server.url).port), timeout=60) as client:
        client.sendall(b"POST /api/v1/codes HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n{")
        assert client.recv(12) == b"HTTP/1.1 408"


def test_when_too_much_is_arriving_large_bodies_wait_and_small_ones_pass(organiser, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES_ARRIVING", 0)
    assert organiser.refused("POST", "/codes", code="A" * 5000) == (503, "limits.error.busy")
    assert organiser.post("/games", names=NAMES[:8])["table"]["stage"] == "playing"


def test_a_long_websocket_message_closes_it(server):
    assert closing_code(server, "a" * (limits.MOST_MESSAGE_BYTES + 1)) == 1009


@pytest.mark.parametrize(
    ("limit", "public"), [("MOST_CONNECTIONS", False), ("MOST_CONNECTIONS_A_CALLER", True)]
)
def test_one_connection_too_many_is_told_to_come_back(tmp_path, monkeypatch, limit, public):
    monkeypatch.setattr(limits, limit, 1)
    with (
        running_server(tmp_path / "db", public=public) as server,
        organiser_api(server.organiser_url()) as api,
    ):
        with api.live(server.new_game(dealt(8))) as update:
            update()
            assert api.refused("GET", "/games") == (503, "limits.error.busy")
            assert closing_code(server, api.link) == TRY_LATER
        until(lambda: api.send("GET", "/games").is_success)
