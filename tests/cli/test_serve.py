"""`meneur serve`: what it prints, where it listens, its key, its logs, and why it would not start."""

import json
import logging
import os
import signal
import socket
import sqlite3
from contextlib import closing, nullcontext

import httpx
import pytest
from typer.testing import CliRunner

from meneur.cli import app, serving
from meneur.storage import Store
from meneur.web.serving import key, logs
from tests.storage.tools import tamper
from tests.support.api import organiser_api
from tests.support.forked import until
from tests.support.scenes import NAMES
from tests.support.server import KEY, ServeProcess


@pytest.fixture
def database(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def serve(tmp_path, database, monkeypatch):
    """Runs the command on loopback, and stops it as soon as it has said where it is."""
    servers, opened = [], []
    make_server = serving.Server

    async def stop(_):
        servers[-1].should_exit = True

    monkeypatch.setattr(serving, "Server", lambda *given: servers.append(make_server(*given)) or servers[-1])
    monkeypatch.setattr(serving._Herald, "follow_network", stop)
    monkeypatch.setattr(serving, "logging_as", nullcontext)
    monkeypatch.setattr(serving.webbrowser, "open", opened.append)
    monkeypatch.setattr(key, "default_database", lambda: tmp_path / "data" / "meneur.db")

    def run(*flags, charset="utf-8", **settings):
        usual = {"MENEUR_HOST": "127.0.0.1", "MENEUR_PORT": "0", "MENEUR_DATABASE": str(database)}
        return CliRunner(charset).invoke(app, ["serve", *flags], env=usual | settings, catch_exceptions=False)

    run.opened = opened
    return run


def link_in(result):
    return next(word for word in result.output.split() if "/o/" in word)


def test_it_prints_the_link_and_its_qr_code_and_opens_it(serve, database):
    result = serve()
    assert result.exit_code == 0 and "█▀" in result.output and str(database) in result.output
    assert until(lambda: serve.opened) == [link_in(result)]


def test_settings_come_from_the_environment(serve):
    result = serve(MENEUR_BASE_URL="https://Games.example.org/", MENEUR_NO_BROWSER="1", MENEUR_LANG="fr")
    assert link_in(result).startswith("https://games.example.org/o/")
    assert "Meneur est prêt" in result.output and serve.opened == []


def test_a_terminal_without_block_characters_gets_the_link_alone(serve):
    result = serve(charset="latin-1")
    assert link_in(result) and "??" not in result.output


def test_a_public_server_keeps_the_owners_link_out_of_its_collected_output(serve):
    result = serve("--public")
    assert "open to anyone" in result.output and "/o/" not in result.output


def test_the_key_is_kept_outside_the_database_and_a_change_of_it_is_told(serve, database):
    first = link_in(serve()).partition("/o/")[2]
    secret = key.key_file().read_text(encoding="ascii").strip()
    with closing(Store.open(database)) as store:
        store.create("game", "home", [], b"")
    assert secret.encode() not in database.read_bytes() and first.encode() not in database.read_bytes()
    assert os.name == "nt" or key.key_file().stat().st_mode & 0o077 == 0

    same, other = serve(MENEUR_KEY=secret), serve(MENEUR_KEY=KEY)
    assert first in same.output and "another key" not in same.output
    assert first not in other.output and "another key" in other.output


@pytest.mark.parametrize(
    ("setting", "value", "saying"),
    [
        ("MENEUR_KEY", "secret", "too short"),
        ("MENEUR_BASE_URL", "https://example.org/games", "no path"),
        ("MENEUR_TRUSTED_PROXIES", "10.0.0.0/8,proxy", "“proxy” will not do"),
        ("MENEUR_DATABASE", "mysql://example.org/games", "not understood"),
    ],
)
def test_a_wrong_setting_is_named(serve, setting, value, saying):
    result = serve(**{setting: value})
    assert result.exit_code == 1 and saying in result.stderr


@pytest.mark.crash
def test_a_busy_port_is_named_with_a_way_out(serve):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = serve("--port", str(port))
    assert result.exit_code == 1 and f"Port {port} is already in use" in result.stderr


@pytest.mark.crash
@pytest.mark.parametrize(
    ("spoil", "saying"),
    [
        (lambda path: os.truncate(path, 9000), "is damaged"),
        (lambda path: path.write_text("Ana\nBen\n" * 99), "is not a database"),
        (lambda path: tamper(path, "UPDATE meneur_format SET version_num = '99'"), "newer Meneur"),
    ],
    ids=["cut short", "another file", "newer"],
)
def test_a_database_that_cannot_be_used_is_explained_and_left_untouched(serve, database, spoil, saying):
    Store.open(database).close()
    spoil(database)
    before = database.read_bytes()
    result = serve()
    assert (result.exit_code, database.read_bytes()) == (1, before)
    assert saying in result.stderr


@pytest.mark.crash
def test_a_database_in_other_hands_is_explained(serve, database):
    with closing(Store.open(database)) as store:
        store.claim()
        assert "Another Meneur is already serving" in serve().stderr
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert "locked by another program" in serve().stderr


@pytest.mark.crash
def test_a_damaged_key_file_is_left_for_its_owner_to_restore(serve):
    serve()
    key.key_file().write_bytes(bytes(65))
    assert "is damaged" in serve().stderr and key.key_file().read_bytes() == bytes(65)


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_link_or_code_gets_into_a_log_even_in_a_traceback(form, capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging, "captureWarnings", lambda _: None)
    link = "g0123456789ab-0-0-" + "s3cret" * 3 + "-_Zz"
    with logs.logging_as(form):
        logging.getLogger("uvicorn").error("GET /j/ACDEFH /join?code=ACDEFH", exc_info=ValueError(link))
    logging.getLogger("meneur").setLevel(logging.NOTSET)
    written = capsys.readouterr().err
    assert "ValueError" in written and "s3cret" not in written and "ACDEFH" not in written


def test_a_real_server_logs_requests_without_secrets_and_resumes_with_the_same_links(tmp_path, database):
    with ServeProcess(database, tmp_path / "log", "--log-format", "json") as server:
        with organiser_api(server.organiser_url) as organiser:
            links = organiser.post("/games", names=NAMES[:8])["organiser"]["links"]
            before = organiser.using(links["gm"][0]).backstage()
            for path in (f"/o/{organiser.link}", f"/j/{links['code']}", f"/typo/{links['public']}"):
                organiser.http.get(path)
        if os.name == "nt":
            server.kill()
        else:
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(60) == 0
        server.start()
        with organiser_api(server.organiser_url) as organiser:
            assert organiser.using(links["gm"][0]).backstage() == before
        assert httpx.get(f"{server.url}/api/v1/games", trust_env=False).status_code == 403

    logged = [line for line in server.log.read_text(encoding="utf-8").splitlines() if line.startswith("{")]
    requests = {(line.get("route"), line.get("status")) for line in map(json.loads, logged)}
    assert {("/api/v1/games", 201), ("/o/{link}", 200), (None, 404)} <= requests
    for secret in (organiser.link, links["code"], links["public"], links["gm"][0], NAMES[1]):
        assert secret not in "".join(logged)
