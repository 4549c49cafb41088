"""The Windows build of Python, and cmd, under Wine."""

import shutil
from contextlib import closing

import httpx
import pytest

from meneur.web import assets
from tests.support.api import organiser_api
from tests.support.forked import until
from tests.support.referees import Referees
from tests.support.scenes import NAMES
from tests.support.server import ServeProcess
from tests.support.windows import PYTHON, ROOT, path

# It prints whether a second client is served, once the first one's accept has failed as Windows fails it.
RESET_DURING_ACCEPT = """
import asyncio, sys
from meneur.web.serving.loop import new_loop

accept, resets = asyncio.IocpProactor.accept, [OSError(22, "The network name is gone", None, 64)]

def accept_or_fail(proactor, listener):
    async def next_client():
        connection, address = await accept(proactor, listener)
        if resets:
            connection.close()
            raise resets.pop()
        return connection, address
    return asyncio.ensure_future(next_client())

async def visit(address):
    try:
        reader, _ = await asyncio.open_connection(*address)
        return await reader.read(2) == b"ok"
    except OSError:
        return False

async def main():
    server = await asyncio.start_server(lambda _, writer: writer.write(b"ok"), "127.0.0.1", 0)
    address = server.sockets[0].getsockname()
    await visit(address)
    await asyncio.sleep(0.5)
    print("served:", await visit(address))

asyncio.IocpProactor.accept = accept_or_fail
with asyncio.Runner(loop_factory=new_loop if sys.argv[1] == "ours" else None) as runner:
    runner.run(main())
"""
LAPTOP = """
import mimetypes, sys
from wakepy import keep
from meneur.web.serving.adapters import _unplugged, local_addresses

with keep.running(on_fail="error") as mode:
    print(sys.platform, mimetypes.guess_type("live.js")[0], mode.active_method)
_unplugged(), local_addresses()
"""


@pytest.fixture(scope="module", autouse=True)
def _scripts_are_text_in_the_registry(windows):
    entry = [r"HKCR\.js", "/v", "Content Type", "/d", "text/plain", "/f"]
    assert windows.run("wine", "reg", "add", *entry)[1] == 0


def test_fifty_play_to_the_end_though_the_server_is_killed_on_the_way(windows, tmp_path):
    database = tmp_path / "soirée.db"
    python = {"python": windows.python, "variables": windows.environment}
    with ServeProcess(path(database), tmp_path / "log", **python) as server:
        script = httpx.get(server.url + assets.url("js/live.js"), trust_env=False, timeout=60)
        assert script.headers["Content-Type"].startswith("text/javascript")
        assert "immutable" in script.headers["Cache-Control"]
        with organiser_api(server.organiser_url) as organiser:
            created = organiser.post("/games", names=NAMES, seed=1)
            links = created["organiser"]["links"]
            with closing(Referees(created, [server.url], seed=1)) as gms:
                until(lambda: gms.have_finished() or len(gms.acknowledged) > 40)
                server.kill()
                server.start()
                until(gms.have_finished, seconds=300)
            assert gms.reconnections
            for page in (f"/o/{organiser.link}", f"/g/{links['gm'][0]}"):
                organiser.http.get(page).raise_for_status()
            results = organiser.http.get(f"/s/{links['public']}/results?lang=fr").text
            assert all(name in results for name in NAMES)
    gms.check_log(database)
    printed = server.log.read_text(encoding="utf-8", errors="replace")
    assert "Traceback" not in printed and "cannot keep" not in printed, printed


def test_windows_agrees_to_stay_awake_and_lists_its_adapters_and_its_registry_is_as_staged(windows):
    printed, code = windows.run(*windows.python, "-c", LAPTOP)
    assert (printed.split(), code) == (["win32", "text/plain", "SetThreadExecutionState"], 0)


@pytest.mark.parametrize(("loop", "served"), [("asyncio's", False), ("ours", True)])
def test_a_connection_reset_while_it_is_accepted_leaves_the_listener_open(windows, loop, served):
    printed, _ = windows.run(*windows.python, "-c", RESET_DURING_ACCEPT, loop)
    assert f"served: {served}" in printed and ("Traceback" in printed) != served, printed


@pytest.mark.parametrize(
    ("bootstrap", "saying", "fails"),
    [
        (None, "https://www.python.org/downloads/", True),
        ("import sys; print('no', *sys.argv[1:]); sys.exit(3)", "no start --port 1", True),
        ("print('stopped')", "stopped", False),
    ],
    ids=["no Python", "an error", "a clean stop"],
)
def test_the_start_script_waits_for_its_error_to_be_read(windows, tmp_path, bootstrap, saying, fails):
    folder = tmp_path / "my games"
    folder.mkdir()
    script = shutil.copy(ROOT / "scripts" / "start.cmd", folder)
    (folder / "bootstrap.py").write_text(bootstrap or "")
    installed = {"WINEPATH": path(PYTHON.parent)} if bootstrap else {}
    printed, returned = windows.run("wine", "cmd", "/c", "call", path(script), "--port", "1", **installed)
    assert saying in printed and bool(returned) == fails, printed
    assert ("Press any key" in printed) == fails
