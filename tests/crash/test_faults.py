"""What a GM is told, and what is left of the game, when something fails under a running server."""

import os
import sqlite3
from contextlib import closing, contextmanager
from random import Random

import pytest

from meneur.engine.history import History
from meneur.engine.roles.bear_tamer import BearTamer
from meneur.evening import facts
from meneur.evening.facts import FORMAT
from meneur.storage import Store
from tests.storage.tools import connect, tamper
from tests.support.api import any_answer, organiser_api
from tests.support.scenes import NAMES, seated, table
from tests.support.server import running_server

pytestmark = pytest.mark.crash


@pytest.fixture
def database(tmp_path):
    return tmp_path / "games.db"


@contextmanager
def serving(database, **config):
    with running_server(database, **config) as server, organiser_api(server.organiser_url()) as organiser:
        yield server, organiser


def new_game(organiser):
    created = organiser.post("/games", names=NAMES[:12], seed=1)["organiser"]
    return created["overview"]["id"], organiser.using(created["links"]["gm"][0])


def answer(gm):
    seen = gm.backstage()
    body = {"token": seen["token"], "answer": any_answer(seen["step"], Random(1)), "offers": []}
    return gm.send("POST", "/console/answer", body)


@contextmanager
def full_disk(database, _):
    if os.name == "nt":
        pytest.skip("Windows cannot stage this fault")
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (os.stat(f"{database}-wal").st_size, limits[1]))  # noqa: PTH116
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_disk(_, server):
    """Permissions do not bind root, nor a file that is already open, so SQLite is made to open it as such."""
    open_file, engine = sqlite3.connect, server.site.evenings.store._database.engine
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", lambda at, **more: open_file(at.replace("=rw", "=ro"), **more))
        engine.dispose()
        yield
    engine.dispose()


@contextmanager
def locked_database(database, _):
    with connect(database) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def rule_that_raises(*_):
    play, failures = History._answer, [ZeroDivisionError()]

    def play_then_fail(*arguments):
        play(*arguments)
        if failures:
            raise failures.pop()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(History, "_answer", play_then_fail)
        yield


@pytest.mark.parametrize(
    ("fault", "status", "saying"),
    [
        (full_disk, 503, "Free some space"),
        (read_only_disk, 503, "not allowed to write"),
        (locked_database, 503, "locked by another program"),
        (rule_that_raises, 500, "nothing was changed"),
    ],
)
def test_the_gm_is_told_and_the_game_goes_on_once_the_fault_is_gone(database, fault, status, saying):
    with serving(database) as (server, organiser):
        game, gm = new_game(organiser)
        assert answer(gm).is_success
        before = gm.get("/view")
        with gm.live() as update:
            update()
            with fault(database, server):
                refused = answer(gm)
                meanwhile = gm.get("/view")
            assert (refused.status_code, meanwhile) == (status, before)
            assert saying in refused.json()["message"]
            assert "Content-Security-Policy" in refused.headers
            assert answer(gm).is_success
            after = gm.backstage()
            assert update()["console"]["backstage"] == after != before["console"]["backstage"]
    with serving(database) as (server, organiser):
        assert organiser.using(gm.link).backstage() == after
        assert server.read(game, lambda state: len(state.game.log)) == 2


def test_a_public_server_tells_its_log_where_the_database_is_and_not_its_visitors(database, caplog):
    with serving(database, public=True) as (server, organiser):
        _, gm = new_game(organiser)
        with read_only_disk(database, server):
            refused = answer(gm)
    assert refused.json()["error"] == "limits.error.database"
    assert database.name in caplog.text and database.name not in refused.text


def appended(body):
    def damage(database, game):
        with closing(Store.open(database)) as store:
            store.append(game, store.info(game).length, [body], b"no summary", wake_at=1)

    return damage


@pytest.mark.parametrize(
    "damage",
    [
        lambda database, game: tamper(database, f"UPDATE entries SET body = x'00' WHERE game = '{game}'"),
        appended(b"not a fact"),
        appended(facts.encode(facts.Played({"not": "an entry"}, 1))),
    ],
    ids=["altered", "not a fact", "not a move"],
)
def test_one_damaged_game_does_not_stop_the_others(database, damage):
    with serving(database) as (_, organiser):
        (game, unlucky), (_, lucky) = new_game(organiser), new_game(organiser)
    damage(database, game)
    with serving(database) as (_, organiser):
        assert organiser.using(unlucky.link).refused("GET", "/view") == (503, "storage.error.damaged_game")
        assert answer(organiser.using(lucky.link)).is_success
        assert len(organiser.get("/games")) == 2
        organiser.call("DELETE", f"/games/{game}")
        assert len(organiser.get("/games")) == 1


def test_a_game_of_a_newer_format_is_refused_untouched(database):
    with closing(Store.open(database)) as store:
        first_fact = b'{"fact": "begun", "format": %d}' % (FORMAT + 1)
        store.create("later", "home", [first_fact], b"{}", wake_at=1)
        before = store.info("later"), store.read("later")
    with serving(database) as (_, organiser):
        assert organiser.refused("POST", "/games/later/stop") == (409, "evening.error.newer_format")
    with closing(Store.open(database)) as store:
        assert (store.info("later"), store.read("later")) == before


def test_a_game_survives_a_rule_fix_and_its_gm_is_told(database, monkeypatch):
    with serving(database) as (server, organiser):
        game = server.new_game(seated(table("werewolf bear_tamer" + " villager" * 5)))
        gm = organiser.using(server.gm_url(game).rpartition("/")[2])
        while not any(event["kind"] == "growled" for event in gm.get("/console/journal")):
            assert answer(gm).is_success
        stale, original = gm.backstage()["token"], server.site.evenings.store.read(game)

    monkeypatch.setattr(BearTamer, "at_daybreak", lambda *_: None)  # the fix: he no longer growls
    with serving(database) as (server, organiser):
        gm = organiser.using(gm.link)
        assert gm.backstage()["resumed"]
        assert gm.refused("POST", "/console/answer", token=stale, answer=None) == (409, "error.stale")
        assert server.site.evenings.store.read(game)[: len(original)] == original
    with serving(database) as (server, organiser):
        gm = organiser.using(gm.link)
        assert gm.backstage()["resumed"], "a restart does not hide it"
        while gm.backstage()["step"]:
            assert answer(gm).is_success
        assert gm.get("/view")["table"]["stage"] == "over"
