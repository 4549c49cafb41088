"""Tables, batches, tallies and workers."""

import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

import pytest

from meneur import Refusal, Seat, Setup, VillageSetup
from meneur.engine.catalogue import CARDS
from meneur.engine.log import freeze
from meneur.engine.match import Match
from meneur.engine.model.setup import ClubCard
from meneur.engine.table import lay_out
from meneur.setup import add_card, plan, remove_card
from meneur.simulation import (
    Batch,
    Bots,
    Share,
    SimulatedTable,
    Tally,
    Workers,
    fairer,
    play_batch,
    playing,
    sample,
)
from tests.support.tables import random_table

RANDOM = Bots("random", "random")


def test_batches_add_up_wherever_they_are_cut():
    table = plan(26, deck="simple", extra=["thief", "elder"])
    assert Tally() + sample(table, games=2) + sample(table, games=3, first=2) == sample(table, games=5)


@pytest.mark.parametrize("card", CARDS)
def test_a_game_owes_nothing_to_the_one_before_it(card):
    """Some cards bring others with them, which differ from one deal to the next."""
    table = SimulatedTable.planned(add_card(plan(12), 0, card))
    apart = (play_batch(Batch(table, RANDOM, 1, range(number, number + 1))) for number in range(60))
    assert play_batch(Batch(table, RANDOM, 1, range(60))) == sum(apart, Tally())


def test_a_game_goes_the_same_way_whether_or_not_its_events_are_kept():
    def played(seed, keeps_events):
        setup = random_table(Random(seed))
        world = lay_out(setup, narrated=False)
        world.keeps_events = keeps_events
        decisions = playing.play(setup, Match.resume(world), RANDOM, Random(seed))
        assert bool(world.events) == keeps_events
        return decisions, freeze(world)

    assert all(played(seed, True) == played(seed, False) for seed in range(100))


def test_each_seed_has_its_own_games():
    tallies = [
        play_batch(Batch(SimulatedTable.planned(plan(12)), RANDOM, seed, range(50))) for seed in (1, -1, 2)
    ]
    assert len({tally.decisions for tally in tallies}) == 3


def test_workers_give_the_same_result_however_many_they_are():
    batches = [
        Batch(SimulatedTable.planned(plan(40)), bots, 7, range(games))
        for bots, games in ((RANDOM, 310), (Bots(), 7))
    ]
    progress = []
    with Workers(1) as alone, Workers(3, progress.append) as three:
        assert alone.play(batches) == three.play(batches)
    assert (sum(progress), len(progress)) == (317, 4)


def test_a_spawned_pool_can_sample_and_refuse():
    wolfless = remove_card(plan(6), 0, "werewolf")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(sample, plan(8), {"ties": "runoff"}).result() == sample(
            plan(8), {"ties": "runoff"}
        )
        with pytest.raises(Refusal) as refusal:
            pool.submit(fairer, wolfless).result()
    assert (refusal.value.key, refusal.value.values) == ("setup.error.no_wolf", {"village": "Thiercelieux"})


def test_cards_are_shuffled_evenly_within_each_village_and_buildings_stay():
    first = [Seat("A", "werewolf", "farm"), Seat("B", "seer"), Seat("C", "villager"), Seat("D", "villager")]
    second = [Seat("E", "white_wolf"), *(Seat(name, "hunter") for name in "FGH")]
    deal, rng = (
        SimulatedTable(Setup([VillageSetup("1", first), VillageSetup("2", second)])).dealer(),
        Random(0),
    )
    seats = Counter(deal(rng).villages[0].seats[0] for _ in range(4000))
    expected = {
        Seat("A", card, "farm"): n for card, n in (("werewolf", 1000), ("seer", 1000), ("villager", 2000))
    }
    assert seats == pytest.approx(expected, abs=100)


def test_a_planned_thief_finds_other_spare_cards_each_game():
    deal, rng = SimulatedTable.planned(plan(8, extra=["thief"])).dealer(), Random(0)
    assert len({deal(rng).villages[0].spare for _ in range(30)}) > 3


def test_a_clubs_card_is_a_plain_member_of_its_side():
    jackal = ClubCard("club_jackal", "Jackal", "wolves", called_after="seer")
    own = add_card(remove_card(remove_card(plan(8), 0, "werewolf"), 0, "werewolf"), 0, "club_jackal")
    assert sample(own, club_cards=[jackal], games=40).outcomes()["wolves"] > 0
    unused = ClubCard("club_miller", "Miller")
    assert SimulatedTable.planned(own, club_cards=[jackal, unused]).club_cards_dealt() == [jackal]


def test_revolts_desertions_and_road_deaths_are_counted_once_a_game():
    tally = play_batch(Batch(SimulatedTable.planned(plan(50)), RANDOM, 0, range(60)))
    assert all(0 < tally.happenings[name] <= 60 for name in ("revolt", "desertion", "road_death"))
    assert [counts.total() for counts in tally.villages.values()] == [60] * 3
    assert tally.nights.total() == 60


def test_a_game_that_drags_on_is_stopped(monkeypatch):
    monkeypatch.setattr(playing, "MOST_DAYS", 1)
    assert sample(plan(18), games=3).outcomes() == {"village": 0, "wolves": 0, "stopped": 3}


def test_intervals():
    assert (Share.of(0.5, 100).low, Share.of(0.5, 100).high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert (Share.of(0, 10).low, Share.of(0, 10).high) == pytest.approx((0, 0.2775), abs=1e-4)
    gap = Share.of(56 / 70, 70).minus(Share.of(48 / 80, 80))
    assert (gap.value, gap.low, gap.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_shares_leave_out_the_deserted_only_when_villages_are_pooled():
    tally = Tally(4, villages={"A": Counter(village=3, deserted=1), "B": Counter(wolves=3, piper=1)})
    assert tally.outcomes() == {"village": 3, "wolves": 3, "piper": 1}
    assert (tally.lean(), tally.lean("A"), tally.shares("A")["deserted"].value) == (0, 0.75, 0.25)
    assert Tally().shares() == {"village": Share(0, 0, 1), "wolves": Share(0, 0, 1)}
