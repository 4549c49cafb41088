"""GMs who carry on through any outage. Each knows only a link, and sees only what its WebSocket brings."""

import json
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import cycle
from random import Random

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from meneur.engine.log import entry_from_plain
from meneur.evening import facts
from meneur.hosting.live import decoded
from meneur.storage import Store
from tests.support.api import Api, any_answer

PATIENCE = 60


class Outage(Exception):
    """The server has lost its database."""


class Referees:
    """One for each village of a game, each on a thread, turning to the next server whenever one fails."""

    def __init__(self, created, urls, seed):
        self.game = created["organiser"]["overview"]["id"]
        self.sent, self.acknowledged = set(), []  # of (village, token)
        self.reconnections = 0
        self._stopping = threading.Event()
        self._threads = ThreadPoolExecutor()
        self._gms = [
            self._threads.submit(self._referee, village, link, urls, Random(f"{seed}/{village}"))
            for village, link in enumerate(created["organiser"]["links"]["gm"])
        ]

    def have_finished(self):
        """Raises what a GM has run into."""
        return len([gm.result() for gm in self._gms if gm.done()]) == len(self._gms)

    def close(self):
        self._stopping.set()
        self._threads.shutdown()

    def check_log(self, database):
        """It holds each acknowledged answer, none twice, and none that was never sent."""
        with closing(Store.open(database)) as store:
            log = decoded(store.read(self.game))
        commands = [entry_from_plain(fact.entry).command for fact in log if isinstance(fact, facts.Played)]
        assert None not in commands, "the game went back to a checkpoint"
        saved = Counter((reply.village, reply.token) for reply in commands if hasattr(reply, "answer"))
        assert Counter(self.acknowledged) <= saved
        assert saved <= Counter(self.sent)

    def _referee(self, village, link, urls, rng):
        servers, last = cycle(urls[village % len(urls) :] + urls[: village % len(urls)]), {}
        while not self._stopping.is_set():
            with suppress(OSError, WebSocketException, httpx.TransportError, Outage):
                return self._until_the_end(next(servers), village, link, rng, last)
            time.sleep(0.03)
        return None

    def _until_the_end(self, url, village, link, rng, last):
        with (
            connect(f"ws{url[4:]}/api/v1/live", proxy=None, max_size=None, max_queue=None) as socket,
            httpx.Client(base_url=url, trust_env=False, verify=False, timeout=PATIENCE) as http,
        ):
            socket.send(link)
            gm = Api(http, link)
            if last:  # heard or not, it goes again, as a phone's does
                self.reconnections += 1
                self._send(gm, village, last)
            while not self._stopping.is_set():
                with suppress(TimeoutError):
                    console = json.loads(socket.recv(timeout=1))["parts"].get("console")
                    if not console:
                        continue
                    step, token = console["backstage"]["step"], console["backstage"]["token"]
                    if step is None:
                        return
                    if step["shape"] != "wait" and token != last.get("token"):
                        last.update(token=token, answer=any_answer(step, rng), offers=[])
                        self._send(gm, village, last)

    def _send(self, gm, village, body):
        """Another village's end can make a step stale before its answer arrives."""
        self.sent.add((village, body["token"]))
        response = gm.send("POST", "/console/answer", body)
        if response.status_code == 503:
            raise Outage
        if response.is_success:
            self.acknowledged.append((village, body["token"]))
        else:
            assert response.json()["error"] == "error.stale", response.text
