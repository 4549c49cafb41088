"""The server is killed at random moments of three-village games."""

import time
from contextlib import ExitStack, closing
from random import Random

import pytest

from tests.support.api import organiser_api
from tests.support.forked import Forked, until
from tests.support.referees import Referees
from tests.support.scenes import NAMES

pytestmark = pytest.mark.crash
KILLS = 100


def test_a_hundred_kills_lose_nothing_and_repeat_nothing(tmp_path):
    database, rng, games = tmp_path / "games.db", Random(1), []
    with Forked(database, tmp_path / "log") as server, ExitStack() as stack:

        def has_moved_on(heard):
            return games[-1].have_finished() or len(games[-1].acknowledged) > heard

        for kill in range(KILLS):
            while not games or games[-1].have_finished():
                until(server.answers)
                with organiser_api(server.organiser_url) as organiser:
                    created = organiser.post("/games", names=NAMES, seed=len(games))
                games.append(stack.enter_context(closing(Referees(created, [server.url], len(games)))))
            if kill % 10 == 9:
                time.sleep(rng.uniform(0, 0.5))  # while it starts, or reads the game back
            else:
                heard = len(games[-1].acknowledged)
                until(lambda heard=heard: has_moved_on(heard))
                time.sleep(rng.uniform(0, 0.08))
            assert server.process.is_alive()
            server.kill()
            server.start()

        until(games[-1].have_finished)
        until(server.answers)
        with organiser_api(server.organiser_url) as organiser:
            assert [game["summary"]["stage"] for game in organiser.get("/games")] == ["over"] * len(games)

    for game in games:
        game.check_log(database)
    assert sum(game.reconnections for game in games) > KILLS
    assert "Traceback" not in server.log.read_text(encoding="utf-8")
