"""Hearing, through PostgreSQL's LISTEN, which games the other processes have changed."""

import logging
import threading
from collections.abc import Callable

import psycopg

from meneur.storage.database import OnChange
from meneur.storage.schema import escape, unescape

CHANNEL = "meneur"
_PAUSE = 0.25  # seconds between two tries at connecting, and two looks at whether to stop

log = logging.getLogger(__name__)


def notice(origin: str, game_id: str) -> str:
    return f"{origin} {escape(game_id)}"


class Listener:
    """Once it is made, every change is reported: by the game's id, or by None after a time of deafness."""

    def __init__(self, connect: Callable[[], psycopg.Connection], origin: str, on_change: OnChange) -> None:
        self._connect = connect
        self._origin = origin
        self._on_change = on_change
        self._first_try_over = threading.Event()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="meneur-listener", daemon=True)
        self._thread.start()
        self._first_try_over.wait()

    def stop(self) -> None:
        self._stopping.set()
        if threading.current_thread() is not self._thread:
            self._thread.join(timeout=5)

    def _run(self) -> None:
        deaf = False
        while not self._stopping.is_set():
            try:
                with self._connect() as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._first_try_over.set()
                    if deaf:
                        deaf = False
                        self._report(None)
                    self._relay(connection)
            except (psycopg.Error, OSError):
                if not deaf:
                    log.warning("Lost PostgreSQL's notifications; trying again until they are back")
                deaf = True
            finally:
                self._first_try_over.set()
            self._stopping.wait(_PAUSE)

    def _relay(self, connection: psycopg.Connection) -> None:
        while not self._stopping.is_set():
            for heard in connection.notifies(timeout=_PAUSE):
                origin, _, game_id = heard.payload.partition(" ")
                if origin != self._origin:
                    self._report(unescape(game_id))

    def _report(self, game_id: str | None) -> None:
        try:
            self._on_change(game_id)
        except Exception:
            log.exception("A watcher of the store failed")
