"""Hosting keeps each evening equal to its log, whatever fails, and lets go of what nobody uses."""

import gc
import json
import socket
import time
import weakref
from unittest.mock import Mock

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from meneur.engine.model.errors import Refusal
from meneur.evening import Evening, facts
from meneur.hosting import evenings
from meneur.storage import Unreachable
from meneur.web.api import seeing
from meneur.web.live import TRY_LATER
from tests.support import server as support
from tests.support.api import organiser_api
from tests.support.forked import until
from tests.support.scenes import dealt
from tests.support.server import running_server


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path / "games.db") as running:
        yield running


@pytest.fixture
def organiser(server):
    with organiser_api(server.organiser_url()) as api:
        yield api


def say(text):
    return lambda state: state.record(facts.Message("", (), 0, 0, text))


def said(state):
    return [message.text for message in state.chat.messages.values()]


def write_elsewhere(server, game, fact, wake_at=None):
    store = server.site.evenings.store
    store.append(game, store.info(game).length, [facts.encode(fact)], b"{}", wake_at)


@pytest.mark.parametrize("error", [Refusal("error.stale"), KeyError()], ids=repr)
def test_an_action_that_fails_halfway_changes_nothing(server, error):
    def fail_halfway(state):
        say("half")(state)
        raise error

    game = server.new_game()
    with pytest.raises(type(error)):
        server.act(game, fail_halfway)
    server.act(game, say("whole"))
    assert server.read(game, said) == ["whole"]


def test_a_fault_drops_the_evening_even_if_it_recorded_nothing(server):
    def play_then_fail(state):
        state.game.answer(0)
        raise KeyError

    game = server.new_game(dealt(8))
    with pytest.raises(KeyError):
        server.act(game, play_then_fail)
    assert server.read(game, lambda state: state.game.log) == []


def test_an_action_that_loses_a_race_is_made_again_on_top_of_the_winner(server):
    game = server.new_game()
    write_elsewhere(server, game, facts.Message("", (), 0, 0, "first"))
    server.act(game, say("second"))
    assert server.read(game, said) == ["first", "second"]


def test_facts_that_fail_to_be_taken_in_are_not_taken_in_twice(server, monkeypatch):
    game, catch_up = server.new_game(), Evening.catch_up
    monkeypatch.setattr(type(server.site.evenings.store), "shared", True)
    monkeypatch.setattr(Evening, "catch_up", lambda evening, more: (catch_up(evening, more), more and 1 / 0))
    write_elsewhere(server, game, facts.Message("", (), 0, 0, "once"))
    assert server.read(game, said) == server.read(game, said) == ["once"]


def test_followers_see_a_write_whose_acknowledgement_was_lost(server, organiser, monkeypatch):
    game, store = server.new_game(dealt(8)), server.site.evenings.store
    append = store.append

    def append_then_vanish(*arguments):
        append(*arguments)
        raise Unreachable("storage.error.unreachable", where="", detail="")

    with organiser.live(game) as update:
        update()
        monkeypatch.setattr(store, "append", append_then_vanish)
        assert organiser.refused("POST", f"/games/{game}/stop")[0] == 503
        assert update()["table"]["stage"] == "over"


@pytest.mark.parametrize("error", [KeyError(), RuntimeError(), OSError()], ids=repr)
def test_a_socket_whose_update_fails_is_told_to_come_back_and_not_left_stale(
    server, organiser, monkeypatch, caplog, error
):
    game = server.new_game(dealt(8))
    with organiser.live(game) as update:
        update()
        monkeypatch.setattr(seeing.Feed, "__call__", Mock(side_effect=error))
        server.act(game, say("news"))
        with pytest.raises(ConnectionClosed) as closed:
            update()
    assert closed.value.rcvd.code == TRY_LATER
    assert [record.exc_info[1] for record in caplog.records if record.exc_info] == [error]


def test_a_timer_that_another_process_has_fired_is_not_waited_on_in_a_spin(server, monkeypatch):
    game, store, asked = server.new_game(), server.site.evenings.store, []
    server.look(game, lambda evening: setattr(evening, "wake_at", 1))
    monkeypatch.setattr(store, "due", lambda _: asked.append(time.monotonic()) or [])
    until(lambda: len(asked) >= 3)
    assert asked[2] - asked[0] > evenings.POLL_SECONDS / 2


def test_an_idle_game_leaves_memory_and_a_followed_one_stays(server, organiser):
    idle, followed = (server.new_game(dealt(8)) for _ in range(2))
    before = organiser.get(f"/view?game={idle}")
    gone, kept = (server.look(game, weakref.ref) for game in (idle, followed))
    with organiser.live(followed) as update:
        update()
        server.clock.skipped += evenings.IDLE_SECONDS + 1
        until(lambda: gc.collect() >= 0 and gone() is None)
        assert kept() is not None
    assert organiser.get(f"/view?game={idle}") == before


def test_a_game_leaves_memory_once_its_last_follower_has_hung_up(server, organiser):
    def has_left():
        server.clock.skipped += evenings.IDLE_SECONDS + 1
        gc.collect()
        return evening() is None

    game = server.new_game(dealt(8))
    evening = server.look(game, weakref.ref)
    with organiser.live(game) as update:
        update()
    until(has_left)


def test_a_game_whose_log_is_full_can_be_read_stopped_exported_and_played_again(
    server, organiser, monkeypatch
):
    game = server.new_game(dealt(8, phones=True, gm=False))
    monkeypatch.setattr("meneur.evening.evening.MOST_FACTS", server.site.evenings.store.info(game).length)
    assert organiser.refused("POST", f"/games/{game}/villages/0/hurry") == (409, "limits.error.long_game")
    assert organiser.get(f"/view?game={game}")["table"]["stage"] == "playing"
    organiser.post(f"/games/{game}/stop")
    assert organiser.get(f"/games/{game}/record")["moves"][-1]["entry"]["command"] == {"do": "stop"}
    assert organiser.post(f"/games/{game}/again")["table"]["stage"] == "draft"


def test_a_client_that_stops_reading_holds_nobody_up_and_then_catches_up(tmp_path, monkeypatch):
    listen, rounds = support.listen, 60

    def listen_with_small_buffers(*address):
        listener = listen(*address)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return listener

    def rename_everyone(number):
        names = [f"{number} {seat} {'x' * 30}" for seat in range(150)]
        return lambda state: state.record(facts.Drafted(state.draft.with_names(names)))

    def first_name(parts):
        return parts["table"]["chairs"][0]["name"]

    monkeypatch.setattr(support, "listen", listen_with_small_buffers)
    with running_server(tmp_path / "db") as server, organiser_api(server.organiser_url()) as organiser:
        game, line = server.new_game(), socket.socket()
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.connect(("127.0.0.1", httpx.URL(server.url).port))
        url = f"ws{server.url[4:]}/api/v1/live?game={game}"
        with (
            connect(url, sock=line, max_queue=1, ping_interval=None) as stalled,
            organiser.live(game) as update,
        ):
            stalled.send(organiser.link)
            stalled.recv(timeout=60)
            update()
            for number in range(rounds):
                server.act(game, rename_everyone(number))
                latest = first_name(update())
                assert latest.startswith(f"{number} ")
            backlog = 1
            while first_name(json.loads(stalled.recv(timeout=60))["parts"]) != latest:
                backlog += 1
    assert backlog < rounds / 2, "it skips what it has missed, which nobody has had to keep"
