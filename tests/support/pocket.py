"""The pocket: built once a run, hosted in a sub-folder, and opened in a Chromium that can be killed."""

import gzip
import json
import shutil
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psutil
from playwright.sync_api import Error

from meneur.pocket.building import site
from tests.support import setup_pages
from tests.support.chromium import SWITCHES, find_chromium
from tests.support.pages import PHONE

FOLDER = "/le%20club/meneur/"
PATIENCE = 120_000  # a start takes seconds of a processor, which may be shared
BUILD_PATIENCE = 900
NAMES = [
    *("Ana", "Ben", "Cloé", "Dan", "Éva", "Fred", "Gaël", "Hugo"),
    *("Inès", "Jo", "Kim", "Léa", "Max", "Noé", "Zoé"),
]


def built_once(shared):
    """The site's folder. Of several processes, the first builds it and the others wait."""
    folder, outcome = shared / "pocket" / "site", shared / "pocket" / "outcome"
    try:
        folder.parent.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + BUILD_PATIENCE
        while not outcome.exists() and time.monotonic() < deadline:
            time.sleep(0.5)
    else:
        try:
            site.build(folder)
        finally:
            outcome.touch()
    assert (folder / site.SERVICE_WORKER).exists(), "The pocket could not be built"
    return folder


def release_of(folder):
    """Every file that a device keeps of a built site, by name. `site.packed` makes a site of them again."""
    heading, script = (folder / site.SERVICE_WORKER).read_bytes().split(b";\n\n", 1)
    release = json.loads(heading.partition(b"=")[2])
    archive = gzip.decompress((folder / release["archive"]).read_bytes())
    return {**_cut(archive, release["files"]), site.SERVICE_WORKER: script}


def modules_of(release):
    """The files that Python finds in /site."""
    return _cut(release["python.bin"], json.loads(release["python.json"]))


def _cut(data, sizes):
    files, at = {}, 0
    for name, size in sizes:
        files[name], at = data[at : at + size], at + size
    return files


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(FOLDER[:-1]) if path.startswith(FOLDER) else "/none")

    def handle(self):
        with suppress(ConnectionError):
            if not self.server.is_cut:
                super().handle()

    def log_request(self, *_):
        self.server.asked.append(self.path.removeprefix(FOLDER))

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """A static host that compresses nothing. `is_cut` cuts the network, and `folder` may be changed."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.is_cut, self.asked = folder, False, []
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        threading.Thread(target=partial(host.serve_forever, 0.05), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


class Tab:
    """One tab of the pocket. To the console's and the set-up's helpers, it is the page in its frame."""

    def __init__(self, shell):
        self.shell, self.viewport_size = shell, shell.viewport_size

    def __getattr__(self, name):
        return getattr(self.shell.frame("frame"), name)

    def ready(self):
        self.shell.wait_for_selector("body[data-ready=true]", state="attached")
        return self

    def go(self, selector):
        """Taps what leads to another page, and waits for that."""
        self.evaluate("document.body.dataset.left = ''")
        self.click(selector)
        self.wait_for_selector("body[data-ready=true]:not([data-left])", state="attached")
        return self.ready()

    def visit(self, path):
        """One of Meneur's own paths, such as "/" for the desk."""
        self.goto(f"{self.shell.url}app{path}")
        self.wait_for_selector("body[data-ready=true]", state="attached")
        return self.ready()


class Phone:
    """A Chromium whose profile outlasts it. `faults` has script errors and content policy breaches."""

    def __init__(self, browser_type, profile, url, language="fr"):
        self._browser_type, self.profile, self.url, self._language = browser_type, profile, url, language
        self.context, self.faults = None, []

    def launch(self):
        self.context = self._browser_type.launch_persistent_context(
            self.profile,
            executable_path=find_chromium(),
            args=SWITCHES,
            viewport=PHONE,
            has_touch=True,
            locale=self._language,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(PATIENCE)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("console", self._note)

    def _note(self, line):
        if any(sign in line.text for sign in ("Content Security Policy", "Traceback", "No snapshot")):
            self.faults.append(line.text)

    def open(self):
        """A new tab, which may not be `ready()` yet."""
        if not self.context:
            self.launch()
        page = self.context.new_page()
        page.goto(self.url, wait_until="commit")
        return Tab(page)

    def processes(self):
        """Of this browser alone."""
        flag = f"--user-data-dir={self.profile}"
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if flag in child.cmdline():
                    return [child, *child.children(recursive=True)]
        return []

    def kill(self):
        """With no warning, as a phone does."""
        processes = self.processes()
        assert processes
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        with suppress(Error):  # Playwright may learn of the death only as it closes
            self.context.close()
        self.context = None

    def close(self):
        if self.context:
            self.context.close()
        self.context = None


def has_tools():
    return bool(shutil.which("npm") and shutil.which("node"))


def deal(tab, names):
    """From the desk to the console of a new game."""
    tab.go("form[action$='/games'] button")
    setup_pages.paste(tab, names)
    for step in ("deck", "seating", "rules"):
        setup_pages.go_on(tab, step)
    tab.click("#deal")
    tab.wait_for_selector("#step, .doors a")
    if not tab.query_selector("#step"):
        tab.go(".doors a")
    return tab.ready()
