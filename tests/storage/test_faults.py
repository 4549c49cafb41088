"""Whatever befalls the disk or the process, the refusal is clear and nothing saved is lost."""

import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from meneur.storage import (
    DamagedDatabase,
    DamagedGame,
    DiskFull,
    Locked,
    ReadOnly,
    StorageError,
    Store,
)
from tests.storage.tools import bodies, connect, contents, refused, tamper

pytestmark = pytest.mark.crash
posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows cannot stage this fault")

WRITER = """
import sys
from meneur.storage import Store

store = Store.open(sys.argv[1])
start = store.info("game").length
for length in range(start, start + 100_000, 2):
    store.append("game", length, [b"%d" % length, b"%d" % (length + 1)], b"", None)
    print(length + 2, flush=True)
"""


@contextmanager
def disk_full_at(size):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.fixture
def as_ordinary_user():
    """A folder, and a process that permissions apply to: they do not to root."""
    root = os.geteuid() == 0
    with tempfile.TemporaryDirectory() as name:
        Store.open(Path(name, "imports.db")).close()  # Python's own files may be for root alone

        @contextmanager
        def ordinary():
            if root:
                os.chown(name, 65534, -1)
                os.setresuid(65534, 65534, 0)
            try:
                yield Path(name)
            finally:
                if root:
                    os.setresuid(0, 0, 0)

        yield ordinary


def test_a_killed_writer_loses_nothing_acknowledged_and_leaves_no_half_append(store, location):
    store.create("game", "ana", [], b"")
    store.close()
    for pause in (0, 0.013, 0.05):
        command = [sys.executable, "-c", WRITER, str(location)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
            first = writer.stdout.readline()
            time.sleep(pause)
            writer.kill()
            acknowledged = int((first + writer.stdout.read()).split()[-1])
        with closing(Store.open(location)) as after:
            found = bodies(after)
        assert len(found) in (acknowledged, acknowledged + 2)
        assert found == [b"%d" % number for number in range(len(found))]


@posix_only
def test_a_full_disk_refuses_the_write_and_the_game_goes_on_once_there_is_room(path, open_store):
    store = open_store(path)
    store.create("game", "ana", [b"a"], b"")
    with refused(DiskFull, "Free some space"), disk_full_at(200_000):
        store.append("game", 1, [b"b", b"c" * 300_000], b"", None)
    with disk_full_at(200_000):
        assert bodies(store) == [b"a"]
    store.append("game", 1, [b"d"], b"", None)
    assert bodies(open_store(path)) == [b"a", b"d"]


@posix_only
def test_a_disk_too_full_to_start_on_can_be_used_later(path, open_store):
    with refused(DiskFull), disk_full_at(8192):
        Store.open(path)
    assert open_store(path).count() == 0


@posix_only
def test_a_backup_to_a_full_disk_leaves_no_file(path, open_store):
    store = open_store(path)
    store.create("game", "ana", [b"a" * 300_000], b"")
    with refused(DiskFull, "copy.db is full"), disk_full_at(200_000):
        store.backup(path.parent / "stick" / "copy.db")
    assert contents(path.parent / "stick") == {}


@posix_only
@pytest.mark.parametrize("locked", ["meneur.db", "."])
def test_a_read_only_file_or_folder_is_refused_until_it_is_writable(as_ordinary_user, locked):
    with refused(ReadOnly, "writable"), as_ordinary_user() as folder:
        with closing(Store.open(folder / "meneur.db")) as store:
            store.create("game", "ana", [b"a"], b"")
        (folder / locked).chmod(0o500)
        Store.open(folder / "meneur.db")
    (folder / locked).chmod(0o700)
    with as_ordinary_user(), closing(Store.open(folder / "meneur.db")) as store:
        store.append("game", 1, [b"b"], b"", None)
        assert bodies(store) == [b"a", b"b"]


@posix_only
def test_no_write_is_acknowledged_once_the_file_has_been_deleted(path, open_store):
    store = open_store(path)
    store.create("game", "ana", [], b"")
    path.unlink()
    with refused(StorageError, "still there"):
        store.append("game", 0, [b"a"], b"", None)
    assert not path.exists()


def test_a_locked_database_can_be_read_and_is_written_once_let_go(store, location):
    store.create("game", "ana", [b"a"], b"")
    with connect(location) as other:
        other.execute("BEGIN")
        other.execute("UPDATE games SET owner = owner")
        with refused(Locked, "another program"):
            store.append("game", 1, [b"b"], b"", None)
        assert bodies(store) == [b"a"]
    store.append("game", 1, [b"c"], b"", None)
    assert bodies(store) == [b"a", b"c"]


@pytest.mark.parametrize(
    ("damage", "entry"),
    [
        ("UPDATE entries SET body = 'x' WHERE game = 'game' AND seq = 2", 2),
        ("UPDATE entries SET checksum = 0 WHERE game = 'game' AND seq = 1", 1),
        ("DELETE FROM entries WHERE game = 'game' AND seq = 2", 2),
        ("DELETE FROM entries WHERE game = 'game' AND seq = 3", 3),
        ("DELETE FROM entries WHERE game = 'game'", 1),
        ("UPDATE games SET length = 2 WHERE id = 'game'", 3),
    ],
)
def test_one_damaged_game_leaves_the_others_playable(store, location, damage, entry):
    for game in ("game", "sound"):
        store.create(game, "ana", [b"a", b"b", b"c"], b"")
    tamper(location, damage)
    with refused(DamagedGame, f"entry {entry}."):
        store.read("game")
    store.append("sound", 3, [b"d"], b"", None)
    assert (bodies(store, "sound"), len(store.games())) == ([b"a", b"b", b"c", b"d"], 2)
    store.erase("game")
    assert store.count() == 1


def test_a_file_cut_short_is_called_damaged(path):
    with closing(Store.open(path)) as store:
        store.create("game", "ana", [b"a" * 50_000], b"")
    os.truncate(path, 20_000)
    with refused(DamagedDatabase, "backup"):
        Store.open(path)
    assert path.stat().st_size == 20_000


def test_random_damage_gives_the_true_log_or_a_refusal(path):
    log = [b"entry %d " % number * 20 for number in range(40)]
    with closing(Store.open(path)) as store:
        store.create("game", "ana", log, b"summary")
    sound = path.read_bytes()
    used = [place for place, byte in enumerate(sound) if byte]
    refusals = 0
    for seed in range(150):
        chance = random.Random(seed)
        damaged = bytearray(sound)
        damaged[chance.choice(used[: chance.choice([100, 1200, len(used)])])] ^= chance.randrange(1, 256)
        path.write_bytes(damaged)
        try:
            with closing(Store.open(path)) as store:
                store.games()
                assert bodies(store) == log
        except StorageError:
            refusals += 1
    assert refusals > 50
