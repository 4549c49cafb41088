"""Keeps the computer from going to sleep while a game is in play."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wakepy import keep

from meneur.hosting.listing import listing
from meneur.storage import StorageError, Store
from meneur.web.site import LOCAL_ORGANISER

CHECK_SECONDS = 15
ABANDONED_SECONDS = 2 * 3600  # with no change to a game


@contextmanager
def kept_awake(store: Store, on_failure: Callable[[], None]) -> Iterator[None]:
    """On a thread of its own, since the system may be slow to answer. A failure is told once."""
    stopped = threading.Event()

    def watch() -> None:
        while not stopped.is_set():
            if _is_in_play(store):
                with keep.running(on_fail="pass") as mode:
                    if not mode.active:
                        on_failure()
                        return
                    while not stopped.wait(CHECK_SECONDS) and _is_in_play(store):
                        pass
            stopped.wait(CHECK_SECONDS)

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(timeout=5)


def _is_in_play(store: Store) -> bool:
    """A game that is being set up counts: players are joining it."""
    since = time.time() - ABANDONED_SECONDS
    try:
        games = store.games(LOCAL_ORGANISER)
    except StorageError:
        return True
    return any(game.updated_at > since and listing(game).summary.stage != "over" for game in games)
