"""Backups, from the store and from the command."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from typer.testing import CliRunner

from meneur.cli import app
from meneur.storage import BadLocation, default_database
from tests.storage.tools import bodies, contents, refused


def meneur_backup(*arguments):
    return CliRunner().invoke(app, ["backup", *map(str, arguments)])


def test_a_backup_is_one_file_that_holds_everything_and_can_be_played_on(store, tmp_path, open_store):
    log = [b"%d" % number for number in range(1200)]
    store.create("Zoé\\", "ana", log, b"summary", 12.5)
    store.shelf.put("ana", "roster", "Été", b"names")
    store.backup(tmp_path / "stick" / "copy.db")
    assert list(contents(tmp_path / "stick")) == ["copy.db"]
    copy = open_store(tmp_path / "stick" / "copy.db")
    assert (copy.games(), copy.shelf.get("ana", "roster", "Été")) == (store.games(), b"names")
    copy.append("Zoé\\", 1200, [b"more"], b"", None)
    assert bodies(copy, "Zoé\\") == [*log, b"more"]


def test_a_backup_made_during_play_is_of_one_moment(store, tmp_path, open_store):
    store.create("game", "ana", [], b"")
    started, done = Event(), Event()

    def play():
        for length in range(20_000):
            store.append("game", length, [b"%d" % length], b"", None)
            started.set()
            if done.is_set():
                return

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        try:
            assert started.wait(30)
            for number in range(3):
                at_least = store.info("game").length
                store.backup(tmp_path / f"{number}.db")
                found = bodies(open_store(tmp_path / f"{number}.db"))
                assert found == [b"%d" % seq for seq in range(max(len(found), at_least))]
        finally:
            done.set()
        playing.result()


@pytest.mark.parametrize("there", ["copy.db", "copy.db-wal"])
def test_a_backup_overwrites_nothing(path, open_store, there):
    stick = path.parent / "stick"
    store = open_store(path)
    stick.mkdir()
    (stick / there).write_bytes(b"precious")
    with refused(BadLocation, f"{there} already exists"):
        store.backup(stick / "copy.db")
    assert contents(stick) == {there: b"precious"}


def test_the_command_copies_the_database_that_it_is_given(store, location, tmp_path, open_store):
    store.create("game", "ana", [b"a"], b"")
    result = meneur_backup(tmp_path / "[bold]copy.db", "--database", location, "--lang", "fr")
    assert result.exit_code == 0
    assert "[bold]copy.db (1 partie)" in result.stdout
    assert bodies(open_store(tmp_path / "[bold]copy.db")) == [b"a"]


def test_the_command_finds_the_default_database_and_never_makes_one(tmp_path, monkeypatch, open_store):
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    result = meneur_backup(tmp_path / "copy.db")
    assert (result.exit_code, contents(tmp_path)) == (2, {})
    assert "There is no Meneur database" in result.stderr

    open_store(default_database()).create("game", "ana", [], b"")
    assert "is a folder" in meneur_backup(tmp_path).stderr
    assert "(1 game)" in meneur_backup(tmp_path / "copy.db").stdout
