"""The names are of minors: what is erased must leave the SQLite files too."""

import random

import pytest

from tests.storage.tools import bodies, connect, contents


def on_disk(path, name):
    return any(name in content for content in contents(path.parent).values())


@pytest.mark.parametrize(
    "erase", [lambda store: store.erase("game"), lambda store: store.expire(1e12)], ids=["erase", "expire"]
)
def test_names_leave_the_files_while_the_store_is_still_open(path, open_store, erase):
    store = open_store(path)
    store.create("game", "ana", [b"Philomene " * 3000], b"Philomene")
    store.append("game", 1, [b"Philomene"], b"Philomene won", None)
    assert on_disk(path, b"Philomene")
    erase(store)
    assert not on_disk(path, b"Philomene")


def test_a_roster_taken_off_the_shelf_leaves_the_files(path, open_store):
    shelf = open_store(path).shelf
    shelf.put("ana", "roster", "club", b"Philomene")
    shelf.put("ana", "roster", "club", b"Philomene and Ben")
    shelf.remove("ana", "roster", "club")
    assert not on_disk(path, b"Philomene")


@pytest.mark.parametrize("seed", [4, 16, 19])
def test_no_stray_copy_survives_among_games_played_side_by_side(path, open_store, seed):
    """SQLite moves rows from page to page, and `secure_delete` does not wipe the places that they left."""
    chance = random.Random(seed)
    store = open_store(path)
    logs = {f"<player {number}>": [] for number in range(12)}
    for name in logs:
        store.create(name, "ana", [], b"")
    for name in chance.choices(list(logs), k=150):
        more = [name.encode() * chance.randrange(1, 40) for _ in range(5)]
        store.append(name, len(logs[name]), more, more[0], None)
        logs[name] += more
    for name in chance.sample(list(logs), len(logs)):
        assert bodies(store, name) == logs[name]
        store.erase(name)
        assert not on_disk(path, name.encode())


def test_a_long_read_puts_the_scrubbing_off_only_until_the_next_write(path, open_store):
    store = open_store(path)
    store.create("game", "ana", [b"Philomene"], b"")
    with connect(path) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        store.erase("game")
        assert store.info("game") is None
    store.create("next", "ana", [], b"")
    assert not on_disk(path, b"Philomene")
