"""A laptop as the server: its address, its sleep, its terminal, and a proxy in front of it."""

import logging
import socket
import sys
import threading
from contextlib import closing, contextmanager
from types import SimpleNamespace

import httpx
import pytest

from meneur.cli import serving
from meneur.evening.actions.organiser import StopGame
from meneur.evening.actors import Organiser
from meneur.storage import Store
from meneur.text import Wording
from meneur.web.reach import Address
from meneur.web.serving import adapters, awake, logs
from meneur.web.site import LOCAL_ORGANISER
from tests.support import server as support
from tests.support.forked import until
from tests.support.scenes import dealt
from tests.support.server import running_server

WIFI, DIRECT = "Intel(R) Wi-Fi 6", "Microsoft Wi-Fi Direct Virtual Adapter #2"


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path / "games.db") as running:
        yield running


@pytest.mark.parametrize(
    ("found", "down", "best"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlp2s0": "10.0.0.7"}, [], "10.0.0.7"),
        ({"utun3": "192.168.9.2", "en0": "172.20.10.2"}, [], "172.20.10.2"),
        ({"Hyper-V Virtual Ethernet Adapter": "192.168.1.1", WIFI: "10.1.1.4"}, [], "10.1.1.4"),
        ({"eth0": "169.254.3.3", "lo": "127.0.0.1"}, [], None),
        ({WIFI: "192.168.1.20", "Realtek GbE": "10.0.0.5"}, [WIFI], "10.0.0.5"),
        ({WIFI: "192.168.1.20", DIRECT: "192.168.137.1"}, [], "192.168.137.1"),
        ({WIFI: "192.168.1.20", DIRECT: "192.168.137.1"}, [DIRECT], "192.168.1.20"),
        ({"en0": "192.168.1.20", "bridge100": "192.168.2.1"}, [], "192.168.2.1"),
        ({"en0": "192.168.1.20", "bridge100": "192.168.64.1"}, [], "192.168.1.20"),
        ({"wlan0": "192.168.1.20", "wlan1": "10.42.0.1"}, [], "10.42.0.1"),
    ],
)
def test_the_address_shown_is_the_one_that_phones_reach(monkeypatch, found, down, best):
    listed = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(adapters.ifaddr, "get_adapters", lambda: listed)
    # On Windows the two libraries name an adapter differently.
    states = {f"'{name}'": SimpleNamespace(isup=name not in down) for name in found}
    monkeypatch.setattr(adapters.psutil, "net_if_stats", lambda: states)
    owned = {f"'{name}'": [SimpleNamespace(address=ip)] for name, ip in found.items()}
    monkeypatch.setattr(adapters.psutil, "net_if_addrs", lambda: owned)
    assert next((address.ip for address in adapters.local_addresses()), None) == best


def herald_of(server):
    everywhere = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000))
    herald = serving._Herald(server.site, serving.Settings(browser=False), Wording("en"), everywhere)
    server.wait_for(herald.prepare(None))
    return herald


def test_the_terminal_follows_the_network_and_the_choice_which_outlasts_a_restart(tmp_path, monkeypatch):
    found, said = [Address("192.0.2.1", "wlan0"), Address("192.0.2.2", "eth0")], []
    monkeypatch.setattr(adapters, "local_addresses", lambda: list(found))
    monkeypatch.setattr(serving, "say", lambda text="", **_: said.append(text))
    monkeypatch.setattr(serving, "NETWORK_CHECK_SECONDS", 0.01)

    def last_link():
        return next((line.strip().partition("/o/")[0] for line in reversed(said) if "/o/" in line), None)

    with running_server(tmp_path / "games.db") as server:
        herald_of(server)
        server.wait_for(server.site.reach.choose("192.0.2.2"))
    with running_server(tmp_path / "games.db") as server:
        following = server.start(herald_of(server).follow_network())
        until(lambda: last_link() == "http://192.0.2.2:8000")
        unplugged = found.pop()
        until(lambda: last_link() == "http://192.0.2.1:8000")
        found.append(unplugged)
        until(lambda: last_link() == "http://192.0.2.2:8000")
        following.cancel()


class SelectedConsole:
    """Takes nothing until it is released, like a Windows console in which text is selected."""

    encoding = "utf-8"

    def __init__(self):
        self.reached, self.released, self.text = threading.Event(), threading.Event(), ""

    def write(self, text="", **_):
        self.reached.set()
        self.released.wait(60)
        self.text += text


@pytest.fixture
def console(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging, "captureWarnings", lambda _: None)
    console = SelectedConsole()
    monkeypatch.setattr(logs, "sys", SimpleNamespace(stderr=console))
    monkeypatch.setattr(serving, "say", console.write)
    yield console
    console.released.set()
    logging.getLogger("meneur").setLevel(logging.NOTSET)


def answers(server):
    return httpx.get(f"{server.url}/healthz", trust_env=False, timeout=20).is_success


def test_a_console_that_takes_no_log_holds_up_no_game_and_loses_no_line(server, console):
    with logs.logging_as("json"):
        assert answers(server) and console.reached.wait(20) and answers(server) and answers(server)
        assert console.text == ""
        console.released.set()
        until(lambda: console.text.count("/healthz") == 3)


def test_lines_do_not_pile_up_without_end(console, monkeypatch):
    monkeypatch.setattr(logs, "MOST_LINES_WAITING", 5)
    with logs.logging_as("text"):
        logging.warning("first")
        console.reached.wait(20)
        for _ in range(50):
            logging.warning("more")
        console.released.set()
    assert console.text.count("more") == 5


def test_a_console_that_takes_no_link_holds_up_no_game(server, console):
    announcing = server.start(herald_of(server).announce())
    assert console.reached.wait(20) and answers(server)
    console.released.set()
    announcing.result(60)


@pytest.fixture
def system(monkeypatch):
    """In place of the system's power manager."""
    system = SimpleNamespace(is_awake=False, agrees=True, checks=0)
    is_in_play = awake._is_in_play

    @contextmanager
    def running(on_fail):
        system.is_awake = system.agrees
        yield SimpleNamespace(active=system.agrees)
        system.is_awake = False

    def counted(store):
        system.checks += 1
        return is_in_play(store)

    monkeypatch.setattr(awake.keep, "running", running)
    monkeypatch.setattr(awake, "_is_in_play", counted)
    monkeypatch.setattr(awake, "CHECK_SECONDS", 0.01)
    return system


def test_the_computer_stays_awake_only_while_a_game_is_in_play(server, system, monkeypatch):
    with awake.kept_awake(server.site.evenings.store, pytest.fail):
        until(lambda: system.checks > 1)
        assert not system.is_awake
        game = server.new_game(dealt(8))
        until(lambda: system.is_awake)
        server.apply(game, Organiser(LOCAL_ORGANISER), StopGame())
        until(lambda: not system.is_awake)
        server.new_game(dealt(8))
        until(lambda: system.is_awake)
        with monkeypatch.context() as later:
            later.setattr(awake, "ABANDONED_SECONDS", 0)
            until(lambda: not system.is_awake)
        until(lambda: system.is_awake)
    assert not system.is_awake


def test_a_system_that_refuses_to_stay_awake_is_reported(tmp_path, system):
    system.agrees, told = False, threading.Event()
    with closing(Store.open(tmp_path / "games.db")) as store:
        store.create("game", LOCAL_ORGANISER, [], b"")
        with awake.kept_awake(store, told.set):
            assert told.wait(20)


@pytest.mark.skipif(sys.platform == "win32" or not socket.has_dualstack_ipv6(), reason="needs IPv6")
@pytest.mark.parametrize(
    ("trusted", "scheme"), [("127.0.0.1", "https"), ("127.0.0.0/8", "https"), ("192.0.2.0/24", "http")]
)
def test_an_ipv4_proxy_is_trusted_by_a_server_that_takes_both_families(
    tmp_path, monkeypatch, trusted, scheme
):
    def both_families(*_):
        """As `--host ::` listens, but on loopback alone."""
        return socket.create_server(("::ffff:127.0.0.1", 0), family=socket.AF_INET6, dualstack_ipv6=True)

    monkeypatch.setattr(support, "listen", both_families)
    with running_server(tmp_path / "games.db", [trusted, "::1"]) as server:
        desk = httpx.get(
            server.organiser_url(), headers={"X-Forwarded-Proto": "https"}, trust_env=False, timeout=60
        )
    assert f'value="{scheme}://127.0.0.1' in desk.text
