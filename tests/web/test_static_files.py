"""Scripts, styles and pictures: their types, their version, and how long a browser may keep them."""

import mimetypes
import re
import shutil
from urllib.parse import urljoin

import httpx
import pytest

from meneur.web import assets
from tests.support.scenes import dealt
from tests.support.server import running_server

REFERENCE = re.compile(r"""(?:\bfrom |\bimport ?\(?|url\()["']([^"'#]+)""")


def get(url):
    return httpx.get(url, trust_env=False, timeout=60)


def test_all_that_a_page_loads_may_be_kept_for_good(server):
    page = get(server.gm_url(server.new_game(dealt(8)))).text
    waiting, loaded = {server.url + path for path in re.findall(r'"(/static/[^"#]+)', page)}, set()
    while waiting:
        response = get(url := waiting.pop()).raise_for_status()
        assert "immutable" in response.headers["Cache-Control"], url
        loaded.add(url)
        waiting |= {urljoin(url, path) for path in REFERENCE.findall(response.text)} - loaded
    assert {"icons.svg", "connection.js", "parts.js", "tick.svg"} <= {url.split("/")[-1] for url in loaded}


def test_static_files_name_one_another_by_relative_paths_so_that_any_folder_can_serve_them():
    files = [*assets.FOLDER.rglob("*.js"), *assets.FOLDER.rglob("*.css")]
    named = [(file, path) for file in files for path in REFERENCE.findall(file.read_text(encoding="utf-8"))]
    assert named and [path for file, path in named if not (file.parent / path).is_file()] == []
    assert assets.url("js/live.js", root="/club/") == "/club" + assets.url("js/live.js")


def test_a_change_to_any_file_changes_the_version(tmp_path):
    copy = shutil.copytree(assets.FOLDER, tmp_path / "static")
    assert assets.digest_of(copy) == assets.version()
    (copy / "art" / "tick.svg").write_text("<svg/>")
    assert assets.digest_of(copy) != assets.version()


@pytest.mark.parametrize("folder", ["", "v0123456789/"], ids=["no version", "an old version"])
def test_a_page_from_before_an_upgrade_still_gets_its_files_but_does_not_keep_them(server, folder):
    response = get(f"{server.url}/static/{folder}art/icons.svg")
    assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-cache")


def test_a_missing_file_is_not_remembered(server):
    response = get(server.url + assets.url("js/none.js"))
    assert (response.status_code, response.headers["Cache-Control"]) == (404, "no-store")


def test_the_systems_idea_of_a_files_type_is_not_believed(tmp_path):
    for suffix in (".js", ".css", ".svg"):
        mimetypes.add_type("text/plain", suffix)
    with running_server(tmp_path / "games.db") as server:
        files = ("js/live.js", "css/base.css", "art/icons.svg")
        types = [get(server.url + assets.url(file)).headers["Content-Type"].split(";")[0] for file in files]
    assert types == ["text/javascript", "text/css", "image/svg+xml"]
