"""Which places open as a store, and which are refused untouched."""

import os
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from meneur.storage import BadLocation, DamagedDatabase, ForeignDatabase, NewerFormat, NotADatabase, Store
from meneur.storage.location import database_at
from meneur.storage.schema import FORMAT_TABLE, metadata
from tests.storage.tools import connect, contents, refused, tamper


def test_the_migrations_build_the_schema_that_the_code_uses(store, location):
    with closing(database_at(location, create=False)) as database, database.snapshot() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": FORMAT_TABLE})
        assert compare_metadata(context, metadata) == []


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        ("UPDATE meneur_format SET version_num = '10'", NewerFormat),
        ("UPDATE meneur_format SET version_num = 'one'", DamagedDatabase),
        ("UPDATE meneur_format SET version_num = '0'", DamagedDatabase),
        ("DELETE FROM meneur_format", DamagedDatabase),
        ("DROP TABLE entries", DamagedDatabase),
        ("DROP TABLE meneur_format", ForeignDatabase),
    ],
)
def test_a_format_that_is_not_ours_is_refused_untouched(store, location, path, change, kind):
    store.create("game", "ana", [b"a"], b"")
    store.close()
    tamper(location, change)
    path.parent.mkdir(exist_ok=True)
    before = contents(path.parent)
    with refused(kind):
        Store.open(location)
    assert contents(path.parent) == before
    with connect(location) as connection:
        assert connection.execute("SELECT id FROM games").fetchall() == [("game",)]


def test_another_programs_database_keeps_its_bytes_and_permissions(tmp_path):
    path = tmp_path / "recipes.db"
    tamper(path, "CREATE TABLE recipes (name TEXT)")
    before = contents(tmp_path), path.stat().st_mode
    with refused(ForeignDatabase, "recipes.db"):
        Store.open(path)
    assert (contents(tmp_path), path.stat().st_mode) == before


@pytest.mark.parametrize("content", [b"\n", b"Ana\nBen\n", b"Ana;Ben\n" * 2000], ids=len)
def test_some_other_file_is_refused_untouched(tmp_path, content):
    (tmp_path / "names.csv").write_bytes(content)
    with refused(NotADatabase, "names.csv"):
        Store.open(tmp_path / "names.csv")
    assert contents(tmp_path) == {"names.csv": content}


@pytest.mark.parametrize("name", ["soirée #1 100%.db", "~games.db", "new/folder/games.db"])
def test_any_file_name_will_do(tmp_path, monkeypatch, open_store, name):
    monkeypatch.chdir(tmp_path)
    name = name if os.name == "posix" else f"./{name}"
    open_store(name).create("game", "ana", [], b"")
    assert open_store(f"sqlite:///{tmp_path / name}").count() == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_the_files_are_private(path, open_store):
    open_store(path).create("game", "ana", [], b"")
    assert {file.stat().st_mode & 0o077 for file in [path.parent, *path.parent.iterdir()]} == {0}


def test_a_folder_or_an_impossible_path_is_explained(tmp_path):
    with refused(BadLocation, "is a folder"):
        Store.open(tmp_path)
    (tmp_path / "file").touch()
    with refused(BadLocation, "cannot be created"):
        Store.open(tmp_path / "file" / "meneur.db")


@pytest.mark.parametrize(
    "text",
    [
        "",
        ":memory:",
        "mysql://ana:hunter2@127.0.0.1/games",
        "postgresql:/ana:hunter2@127.0.0.1/games",
        "postgresql://ana:x@hunter2@127.0.0.1/games",
        "postgresql://ana:hunter2@127.0.0.1:port/games",
        "host=127.0.0.1 password=hunter2",
    ],
)
def test_a_mistyped_address_makes_no_file_and_shows_no_password(tmp_path, monkeypatch, text):
    monkeypatch.chdir(tmp_path)
    with refused(BadLocation, "not understood") as caught:
        Store.open(text)
    assert "hunter2" not in str(caught.value)
    assert contents(tmp_path) == {}


def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "meneur.storage.postgres", raising=False)
    with refused(BadLocation, "psycopg"):
        Store.open("postgresql://127.0.0.1:1/games")


def test_nothing_is_created_unless_that_is_allowed(location, path):
    with refused(BadLocation, "no Meneur database"):
        Store.open(location, create=False)
    assert not path.parent.exists()
