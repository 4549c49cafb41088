"""Several stores on one PostgreSQL server, which may go away."""

from queue import Queue

import pytest

from meneur.storage import Conflict, ReadOnly, Store, Unreachable
from tests.storage.tools import bodies, refused, tamper


@pytest.fixture
def url(postgres):
    return postgres.new_database()


def watching(store):
    """A function that gives the next change that the store hears of."""
    heard = Queue()
    store.watch(heard.put)
    return lambda: heard.get(timeout=30)


def test_a_store_hears_what_the_others_commit_and_nothing_else(url, open_store):
    here, there = open_store(url), open_store(url)
    for game in ("mine", "refused", "chez Zoé", "erased"):
        here.create(game, "ana", [], b"")
    next_change = watching(here)
    here.append("mine", 0, [b"a"], b"", None)
    with refused(Conflict):
        there.append("refused", 7, [b"a"], b"", None)
    there.append("chez Zoé", 0, [b"a"], b"", None)
    there.erase("erased")
    assert [next_change(), next_change()] == ["chez Zoé", "erased"]


def test_a_watcher_that_raises_is_still_called(url, open_store):
    here, there = open_store(url), open_store(url)
    heard = Queue()

    def faulty(game):
        heard.put(game)
        raise RuntimeError

    here.watch(faulty)
    for game in ("a", "b"):
        there.create(game, "ana", [], b"")
        there.erase(game)
        assert heard.get(timeout=30) == game


@pytest.mark.crash
def test_the_same_stores_carry_on_after_the_server_crashes(postgres, url, open_store):
    here, there = open_store(url), open_store(url)
    here.create("game", "ana", [b"a"], b"")
    next_change = watching(here)
    postgres.stop("immediate")
    with refused(Unreachable, "PostgreSQL is running"):
        here.append("game", 1, [b"lost"], b"", None)
    with refused(Unreachable):
        here.ping()

    postgres.start()
    assert next_change() is None
    there.append("game", 1, [b"b"], b"", None)
    assert (next_change(), bodies(here)) == ("game", [b"a", b"b"])


def test_a_wrong_password_is_refused_without_being_shown(postgres, url):
    with refused(Unreachable, "password") as caught:
        Store.open(url.replace(postgres.password, "hunter2"))
    assert "hunter2" not in str(caught.value)


@pytest.mark.crash
def test_a_read_only_server_can_be_read_and_backed_up(url, open_store, tmp_path):
    open_store(url).create("game", "ana", [b"a"], b"")
    tamper(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET default_transaction_read_only = on")
    store = open_store(url)
    with refused(ReadOnly, "primary server"):
        store.append("game", 1, [b"b"], b"", None)
    store.backup(tmp_path / "copy.db")
    assert bodies(open_store(tmp_path / "copy.db")) == [b"a"]
