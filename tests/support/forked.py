"""Real servers that start quickly: each is forked from a process that has done the slow imports."""

import gc
import multiprocessing
import os
import sys
import time
from contextlib import suppress

import httpx

from meneur.cli.serving import Settings, run_server
from meneur.text import Wording
from meneur.web.links import Keyring, Link
from meneur.web.quotas import LOCAL_ORGANISER
from tests.support.server import KEY, free_port

_processes = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
_processes.set_forkserver_preload([__name__])


def until(condition, seconds=120):
    """What `condition` gives, once that is true."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result


def _serve(settings, log):
    gc.freeze()  # or the collector would copy all that the fork shares
    os.environ["MENEUR_KEY"] = KEY
    with log.open("a", buffering=1, encoding="utf-8") as sys.stdout:
        sys.stderr = sys.stdout
        run_server(settings, Wording("en"))


class Forked:
    """It can be killed and started again at the same address. Use it in a `with`."""

    def __init__(self, database, log):
        self._settings = Settings("127.0.0.1", free_port(), database, browser=False)
        self.url, self.log = f"http://127.0.0.1:{self._settings.port}", log
        self.organiser_link = Keyring(KEY.encode()).sign(Link("organiser", LOCAL_ORGANISER))
        self.organiser_url = f"{self.url}/o/{self.organiser_link}"

    def __enter__(self):
        self.start()
        until(self.answers)
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """Returns before the server answers."""
        self.process = _processes.Process(target=_serve, args=[self._settings, self.log], daemon=True)
        self.process.start()

    def answers(self):
        assert self.process.is_alive(), self.log.read_text(encoding="utf-8")
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False, timeout=60).is_success
        return False

    def kill(self):
        self.process.kill()
        self.process.join()
