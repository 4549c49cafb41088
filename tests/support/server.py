"""Servers for tests: the application on a thread of this process, or `meneur serve` in one of its own."""

import asyncio
import os
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import httpx

from meneur.hosting.evenings import Evenings
from meneur.storage import Store
from meneur.web.app import create_app
from meneur.web.config import Config
from meneur.web.links import gm_link, player_link, public_link
from meneur.web.serving import server as serving
from meneur.web.serving.network import listen
from meneur.web.site import LOCAL_ORGANISER
from tests.support.staging import NOBODY, Staged, opening, state_of

KEY = "a key for tests, and for nothing else"


class Clock:
    """Real time, plus whatever a test has skipped."""

    def __init__(self):
        self.skipped = 0

    def __call__(self):
        return time.time() + self.skipped


class Server:
    """Besides using its URLs, a test can reach into its games to set a scene."""

    def __init__(self, site, loop, url):
        self.site, self.url, self.clock = site, url, site.evenings.clock
        self._loop = loop

    def start(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def wait_for(self, coroutine):
        return self.start(coroutine).result(timeout=60)

    def new_game(self, prepare=None):
        return self.wait_for(self.site.new_game(LOCAL_ORGANISER, opening(prepare)))

    def apply(self, game, actor, action):
        return self.wait_for(self.site.evenings.apply(game, actor, action))

    def act(self, game, function):
        """Like `read`, it is given the evening's state."""
        return self.apply(game, NOBODY, Staged(function))

    def read(self, game, function):
        return self.look(game, lambda evening: function(state_of(evening)))

    def look(self, game, function):
        """It is given the `Evening`."""
        return self.wait_for(self.site.evenings.read(game, function))

    def skip(self, game, seconds):
        """Lets time pass in small steps: one leap would be taken for a restart."""
        for _ in range(0, seconds, 5):
            self.clock.skipped += 5
            self.act(game, lambda _: None)

    def organiser_url(self, game=None):
        desk = self.url + self.site.path(self.wait_for(self.site.organiser_link()))
        return f"{desk}/games/{game}" if game else desk

    def gm_url(self, game, village=0):
        return self.url + self.site.path(self.look(game, lambda evening: gm_link(evening, village)))

    def public_url(self, game):
        return self.url + self.site.path(self.look(game, public_link))

    def player_url(self, game, phone):
        return self.url + self.site.path(player_link(game, phone))


@contextmanager
def running_server(database, trusted_proxies=(), **config):
    store = Store.open(database)
    app = create_app(Evenings(store, Clock()), Config(KEY.encode(), **config))
    server = serving.Server(app, trusted_proxies)
    loop = asyncio.new_event_loop()
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(
            target=loop.run_until_complete, args=[server.serve([listener])], daemon=True
        )
        thread.start()
        try:
            while not server.started and thread.is_alive():
                time.sleep(0.01)
            yield Server(app.state.site, loop, f"http://127.0.0.1:{listener.getsockname()[1]}")
        finally:
            server.should_exit = True
            thread.join()
            loop.close()
            store.close()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class ServeProcess:
    """`meneur serve`, which can be killed and started again at the same address. Use it in a `with`."""

    def __init__(self, database, log, *flags, python=(sys.executable,), variables=()):
        port = free_port()
        self.url, self.log = f"http://127.0.0.1:{port}", log
        self._variables = dict(variables)
        self._command = [*python, "-m", "meneur", "serve", "--host", "127.0.0.1", "--port", str(port)]
        self._command += ["--database", str(database), "--no-browser", *flags]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def organiser_url(self):
        """As it is printed, a moment after the server first answers."""
        deadline = time.monotonic() + 60
        while not (found := re.search(r"http://\S+/o/\S+(?=\s)", self.log.read_text(encoding="utf-8"))):
            assert time.monotonic() < deadline, "no link was printed"
            time.sleep(0.02)
        return found[0]

    def start(self):
        with self.log.open("ab") as log:
            environment = {**os.environ, "MENEUR_KEY": KEY, **self._variables}
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log, env=environment)
        deadline = time.monotonic() + 360
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if httpx.get(f"{self.url}/healthz", trust_env=False).status_code == 200:
                    return
            time.sleep(0.05)
        self.kill()
        raise AssertionError(self.log.read_text(encoding="utf-8"))

    def kill(self):
        self.process.kill()
        self.process.wait()
