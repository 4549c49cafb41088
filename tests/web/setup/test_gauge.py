"""The balance gauge, and the processes that play its games."""

import asyncio
import os
import sys
from collections import Counter
from contextlib import closing
from functools import partial

import pytest

from meneur.engine.model.setup import ClubCard
from meneur.evening.draft import deck
from meneur.evening.draft.draft import Draft
from meneur.simulation import Tally
from meneur.simulation.pool import NICENESS
from meneur.web.gauge import Gauge, deck_of
from meneur.web.gauge_queue import GaugeQueue, NotRun
from meneur.web.presenters.setup.odds import Reading
from tests.support.scenes import NAMES

EIGHT = Draft().with_names(NAMES[:8])


async def stays():
    return False


async def has_left():
    return True


def test_the_odds_sharpen_and_two_pages_never_count_a_game_twice():
    async def play():
        with closing(Gauge()) as gauge:
            deck = deck_of(EIGHT)
            both = await asyncio.gather(gauge.sharpen(deck, stays), gauge.sharpen(deck, stays))
            return [tally.games for tally in (*both, await gauge.sharpen(deck, stays))]

    assert asyncio.run(play()) == [30, 30, 60]


def test_a_deck_is_its_cards_and_settings_and_not_its_players():
    others = Draft().with_names(NAMES[8:16])
    assert deck_of(deck.with_club_card(others, ClubCard("", "Not dealt"))) == deck_of(EIGHT)
    assert deck_of(deck.with_setting(EIGHT, "ties", "runoff")) != deck_of(EIGHT)
    assert deck_of(deck.with_card(EIGHT, 0, "witch", more=True)) != deck_of(EIGHT)


@pytest.mark.parametrize(
    ("village", "wolves", "is_final", "verdict"),
    [
        (14, 6, False, "unsure"),
        (700, 300, False, "village"),
        (300, 700, True, "wolves"),
        (520, 480, True, "even"),
    ],
)
def test_a_verdict_waits_for_enough_games(village, wolves, is_final, verdict):
    tally = Tally(village + wolves, villages={"Bourg": Counter(village=village, wolves=wolves)})
    assert Reading.of(tally, "Bourg", is_final=is_final).verdict == verdict


def test_work_is_done_elsewhere_at_low_priority_and_outlives_a_lost_worker():
    async def work():
        with closing(GaugeQueue()) as queue:
            with pytest.raises(NotRun):
                await queue.run(os.getpid, has_left)
            with pytest.raises(NotRun):
                await queue.run(partial(os._exit, 1), stays)
            assert await queue.run(os.getpid, stays) != os.getpid()
            if sys.platform != "win32":
                assert await queue.run(partial(os.nice, 0), stays) >= NICENESS

    asyncio.run(work())
