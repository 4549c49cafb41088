"""The search for an even deck. Most tests give it a world whose true odds they know."""

import pickle
from collections import Counter
from random import Random

import pytest

from meneur.setup import plan
from meneur.simulation import Deck, DeckSearch, Tally, fairness, sample
from meneur.simulation.changes import Leeway, added, all_cards
from meneur.simulation.forecast import Forecast

# Not the search's own guesses.
WEIGHTS = {"seer": 0.3, "witch": 0.4, "hunter": 0.2, "fox": 0.2, "bear_tamer": 0.15, "werewolf": -0.45}
ANY = Leeway()


@pytest.fixture
def world(monkeypatch):
    """The start leans as told, and each card moves that by its weight. Returns every deck's true lean."""

    def make(start, *leans):
        def true_leans(table):
            def worth(village):
                return sum(WEIGHTS.get(card, 0) * count for card, count in village.cards.items())

            villages = zip(table.villages, start.villages, leans, strict=True)
            return {now.name: lean + worth(now) - worth(was) for now, was, lean in villages}

        def played(table, _settings, _club_cards, games, first):
            luck = Random(repr((table, first)))
            outcomes = {
                name: Counter("village" if 2 * luck.random() - 1 < lean else "wolves" for _ in range(games))
                for name, lean in true_leans(table).items()
            }
            return Tally(games, villages=outcomes)

        monkeypatch.setattr(fairness, "sample", played)
        return true_leans

    return make


def finished(start, leeway=ANY, **more):
    search = DeckSearch.of(Deck(start), leeway, **more)
    while not search.is_over:
        search = search.stepped()
    return search


def changes(search):
    return (all_cards(search.closest.plan) - all_cards(search.start.plan)).total()


def test_a_search_plays_the_very_games_that_the_gauge_does():
    (trial,) = DeckSearch.of(Deck(plan(8)), ANY).stepped().trials
    assert trial.tally == sample(plan(8), games=trial.tally.games) != Tally()


def test_it_does_not_swing_about_a_card_that_overshoots_and_a_second_tap_changes_nothing(world):
    true_leans = world(plan(12), -0.2)
    search = finished(plan(12))
    assert changes(search) == 1
    assert abs(true_leans(search.even.plan)["Thiercelieux"]) < 0.1
    again = finished(search.even.plan, known=search.even.tally)
    assert (again.even, again.played) == (search.even, 0)


@pytest.mark.parametrize(("lean", "needed"), [(0, 0), (-0.4, 1), (0.45, 1), (-0.85, 1), (-1, 2)])
def test_it_changes_no_more_than_it_must(world, lean, needed):
    world(plan(16), lean)
    search = finished(plan(16))
    assert search.even
    assert changes(search) == needed


def test_only_the_village_that_leans_is_changed(world):
    world(plan(50), 0, 0.6, 0)
    search = finished(plan(50), known=fairness.sample(plan(50), {}, (), 400, 0))
    pairs = zip(search.even.plan.villages, plan(50).villages, strict=True)
    assert [found == usual for found, usual in pairs] == [True, False, True]


def test_pinned_cards_stay_in_every_deck_that_is_tried(world):
    start = plan(12, extra=["witch", "hunter", "fox"])
    world(start, 0.4)
    search = finished(start, Leeway(frozenset(["witch", "werewolf"])))
    assert search.even
    decks = [trial.plan.villages[0].cards for trial in search.trials]
    assert {(deck.get("witch"), deck["werewolf"]) for deck in decks} == {(1, 3)}


def test_two_villages_do_not_share_the_last_card_in_the_box(world):
    start, spare = plan(24, deck="simple"), {"witch": 1, "hunter": 1, "fox": 1}
    world(start, -0.4, -0.4)
    search = finished(start, Leeway(spare=spare))
    assert all(not all_cards(trial.plan) - all_cards(start) - Counter(spare) for trial in search.trials)
    assert all_cards(search.even.plan) - all_cards(start) == spare


def test_when_nothing_is_even_it_ends_with_the_closest(world):
    world(plan(12), -0.7)
    search = finished(plan(12), Leeway(frozenset(["werewolf", "seer"]), {"hunter": 1}))
    assert search.even is None
    assert added(search.closest.plan.villages[0], plan(12).villages[0]) == {"hunter": 1}


@pytest.mark.parametrize("budget", [0, 1000, 1500])
def test_the_budget_is_never_passed(world, budget):
    world(plan(12), 0.9)
    search = finished(plan(12), budget=budget)
    assert search.played == sum(trial.tally.games for trial in search.trials) <= budget


def test_the_gypsy_is_never_added_and_siblings_leave_together():
    start = plan(50).villages[1]
    decks = [Counter(village.cards) for village in ANY.one_change_from(start, start, ())]
    assert {deck["brother"] for deck in decks} == {0, 3}
    assert {(deck["gypsy"], deck.total()) for deck in decks} == {(0, start.size)}


def test_a_step_depends_on_nothing_but_the_search_and_leaves_it_as_it_was(world):
    world(plan(12), -0.3)
    search = DeckSearch.of(Deck(plan(12)), ANY).stepped()
    copy = pickle.loads(pickle.dumps(search))
    assert search.stepped() == copy.stepped() != search == copy


def test_games_with_one_deck_teach_the_forecast_of_another():
    start = plan(12).villages[0]
    witch, both = (plan(12, extra=cards).villages[0].cards for cards in (["witch"], ["witch", "hunter"]))
    forecast = Forecast(start)
    forecast.learn(start.cards, -0.2, 10_000)
    before = forecast.of(both)
    forecast.learn(witch, -0.2, 10_000)
    assert forecast.of(witch).mean == pytest.approx(-0.2, abs=0.02)
    assert forecast.of(both).mean < before.mean - 0.2
    assert forecast.of(both).stdev < before.stdev
