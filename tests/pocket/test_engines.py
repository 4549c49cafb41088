"""The pocket in Firefox and WebKit."""

from random import Random

import pytest

from meneur.pocket.building import site
from tests.support.console import play_step, play_to_the_end, read_step
from tests.support.pocket import release_of
from tests.support.scenes import NAMES

pytestmark = pytest.mark.pocket

# A worker that drops Python's objects and then reads files, until it has seen many of them freed.
LITTERER = b"""
import { startPython } from "./python.js";

const python = await startPython();
const { make, read, freed } = python.runPython(`
import types, weakref
made, gone = [], []
def make():
    made.append(weakref.ref(litter := set(), gone.append))
    return litter
def read():
    with open("/site/library.zip", "rb", buffering=0) as file:
        file.read(1_000_000)
types.SimpleNamespace(make=make, read=read, freed=gone.__len__)
`);
while (freed() < 5000) {
  for (let count = 0; count < 200; count++) make();
  for (let count = 0; count < 20; count++) read();
  await new Promise((resolve) => setTimeout(resolve));
}
postMessage("freed");
"""
START_LITTERER = """() => {
    const worker = new Worker("shell/litterer.js", { type: "module" });
    worker.onmessage = worker.onerror = ({ data, message }) => (window.outcome ??= data ?? message);
}"""


def open_pocket(tab, host):
    """From then on, the tab acts as the page in the pocket's frame."""
    tab.goto(host.url)
    tab.wait_for_selector("body[data-ready=true], #stopped:not([hidden])", state="attached")
    assert tab.evaluate("document.body.dataset.ready"), tab.inner_text("body")
    tab.watch()
    tab.driver.switch_to.frame("frame")
    tab.watch()


def arrive(tab, selector):
    tab.wait_for_selector(f"body[data-ready=true][data-online=true] {selector}", state="attached")
    tab.watch()


def test_fifteen_play_to_the_results_with_no_network_and_a_closed_page(tab, host, monkeypatch):
    with monkeypatch.context() as first_start:
        first_start.setattr(tab, "patience", 300)  # on a busy machine
        open_pocket(tab, host)
    host.is_cut = True
    tab.click("form[action$='/games'] button")
    arrive(tab, "#names")
    tab.fill("#names", "\n".join(NAMES[:15]))
    tab.click("#add")
    for step in ("deck", "seating", "rules"):
        tab.click(f"#next[href$='/{step}']")
    arrive(tab, "#deal")
    tab.click("#deal")
    tab.click(".doors a")
    arrive(tab, "#step")

    rng = Random(1)
    for _ in range(8):
        assert play_step(tab, rng)
    left = read_step(tab)
    tab.driver.get("about:blank")
    open_pocket(tab, host)
    assert read_step(tab) == left

    play_to_the_end(tab, rng)
    tab.click("a[href$='/results']")
    arrive(tab, "#cards")
    assert all(name in tab.evaluate("document.body.textContent") for name in NAMES[:15])


def test_python_outlives_a_collection_of_garbage_while_it_reads_a_file(tab, host, tmp_path, monkeypatch):
    release = release_of(host.folder) | {"shell/litterer.js": LITTERER}
    host.folder = tmp_path
    site.write(site.packed(release, compresslevel=0), tmp_path)
    monkeypatch.setattr(tab, "patience", 300)
    open_pocket(tab, host)
    tab.driver.switch_to.default_content()
    tab.evaluate(START_LITTERER)
    assert tab.wait_for_function("window.outcome") == "freed"
