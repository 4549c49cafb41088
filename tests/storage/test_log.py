"""The logs and the shelf behave alike in every database."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from meneur.storage import Conflict, NoSuchGame, Row
from tests.storage.tools import bodies, refused


def at_once(count, act):
    barrier = Barrier(count)

    def wait_then_act(number):
        barrier.wait()
        return act(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(wait_then_act, range(count)))


def test_a_log_reads_back_in_order_from_any_point_after_reopening(store, location, open_store):
    store.create("game", "ana", [b"a", b""], b"")
    store.append("game", 2, [b"\x00\xff", b"d" * 100_000], b"", None)
    store.close()
    again = open_store(location)
    assert again.read("game") == [Row(1, b"a"), Row(2, b""), Row(3, b"\x00\xff"), Row(4, b"d" * 100_000)]
    assert [row.seq for row in again.read("game", after=2)] == [3, 4]
    assert again.read("game", after=4) == again.read("game", after=9) == []


@pytest.mark.parametrize("after", [0, 2])
def test_an_append_at_the_wrong_length_changes_nothing(store, after):
    store.create("game", "ana", [b"a"], b"first")
    before = store.info("game")
    with refused(Conflict, "moved on"):
        store.append("game", after, [b"b"], b"second", 5.0)
    assert (bodies(store), store.info("game")) == ([b"a"], before)


def test_of_writers_who_race_exactly_one_wins(store, location, open_store):
    stores = [store, open_store(location)]
    store.create("game", "ana", [], b"")

    def try_to_append(number):
        try:
            stores[number % 2].append("game", 0, [b"%d" % number] * 3, b"%d" % number, None)
        except Conflict:
            return None
        return b"%d" % number

    [winner] = filter(None, at_once(8, try_to_append))
    assert (bodies(store), store.info("game").summary) == ([winner] * 3, winner)


def test_servers_may_start_together_on_a_new_database(location, open_store):
    stores = at_once(4, lambda _: open_store(location))
    stores[0].create("game", "ana", [b"a"], b"")
    assert [bodies(store) for store in stores] == [[b"a"]] * 4


def test_an_id_is_taken_once(store):
    store.create("game", "ana", [b"a"], b"")
    with refused(Conflict, "already"):
        store.create("game", "ben", [b"b"], b"")
    assert (bodies(store), store.info("game").owner) == ([b"a"], "ana")


def test_an_erased_game_is_gone_and_its_id_is_free(store):
    store.create("game", "ana", [b"a"], b"")
    store.create("other", "ana", [b"b"], b"")
    store.erase("game")
    store.erase("game")
    assert (store.info("game"), bodies(store, "other")) == (None, [b"b"])
    with refused(NoSuchGame):
        store.read("game")
    with refused(NoSuchGame):
        store.append("game", 1, [b"c"], b"", None)
    store.create("game", "ana", [b"new"], b"")
    assert bodies(store) == [b"new"]


def test_games_are_listed_woken_and_expired(store, monkeypatch):
    for now, game, owner, wake_at in [(1, "a", "ana", 30.0), (2, "b", "ben", 20.0), (3, "c", "ana", None)]:
        monkeypatch.setattr(time, "time", lambda now=now: now)
        store.create(game, owner, [], b"", wake_at)
    assert [game.id for game in store.games()] == ["c", "b", "a"]
    assert [game.id for game in store.games("ana")] == ["c", "a"]
    assert (store.count(), store.count("ben"), store.count("")) == (3, 1, 0)
    assert (store.due(19), store.due(30)) == ([], ["b", "a"])

    store.append("a", 0, [b"x"], b"", None)
    assert store.due(30) == ["b"]
    assert store.expire(before=3) == ["b"]
    assert store.count() == 2


def test_any_text_is_a_key_of_its_own(store):
    keys = ["", "Zoé", "zoé", "Zo\\xe9", "a\x00b", "\ud800", "'; DROP TABLE games; --", "%", "🐺 "]
    for key in keys:
        store.create(key, key, [ascii(key).encode()], b"")
        store.shelf.put("ana", "roster", key, b"")
    for key in keys:
        assert [(game.id, game.owner) for game in store.games(key)] == [(key, key)]
        assert bodies(store, key) == [ascii(key).encode()]
    assert store.shelf.names("ana", "roster") == sorted(keys)


def test_the_shelf_keeps_owners_and_kinds_apart(store):
    shelf = store.shelf
    places = [("ana", "roster"), ("ben", "roster"), ("ana", "rules")]
    for owner, kind in places:
        shelf.put(owner, kind, "club", b"old")
    shelf.put("ana", "roster", "club", b"new")
    assert [shelf.get(*place, "club") for place in places] == [b"new", b"old", b"old"]
    shelf.remove("ana", "roster", "club")
    assert [shelf.get(*place, "club") for place in places] == [None, b"old", b"old"]
    shelf.expire(0, "rules")
    shelf.expire(time.time() + 1, "roster")
    assert [shelf.names(*place) for place in places] == [[], [], ["club"]]


def test_a_free_name_on_the_shelf_goes_to_one_caller(store):
    added = at_once(6, lambda number: store.shelf.add("", "claim", "seat", b"%d" % number))
    assert added.count(True) == 1
    assert store.shelf.get("", "claim", "seat") == b"%d" % added.index(True)
