"""One step towards a fairer deck."""

from collections import Counter

import pytest

from meneur.setup import add_card, plan
from meneur.simulation import Tally, fairer, one_swap, sample


@pytest.fixture(autouse=True)
def _less_effort(monkeypatch):
    monkeypatch.setattr(one_swap, "_EFFORT", 2400)


@pytest.mark.parametrize(
    "lopsided",
    [plan(7, extra=["witch", "defender"]), add_card(plan(8), 0, "werewolf")],
    ids=["for the village", "for the wolves"],
)
def test_one_swap_makes_a_lopsided_deck_fairer_in_new_games_too(lopsided):
    step = fairer(lopsided)
    (swap,) = step.swaps
    expected = Counter(lopsided.villages[0].cards) - Counter([swap.removed]) + Counter([swap.added])
    assert step.plan.villages[0].cards == expected
    before, after = (abs(sample(table, games=200, seed=9).lean()) for table in (lopsided, step.plan))
    assert after < before


def test_a_fair_deck_is_left_alone():
    even = Tally(1000, villages={"Thiercelieux": Counter(village=520, wolves=480)})
    assert fairer(plan(12), known=even) is None


def test_only_the_village_that_leans_is_changed_and_the_effort_is_bounded(monkeypatch):
    games = []

    def fair_games(batch):
        games.append(len(batch.numbers))
        return Tally(games[-1], villages={name: Counter(village=1, wolves=1) for name in ("Amont", "Aval")})

    monkeypatch.setattr(one_swap, "play_batch", fair_games)
    known = Tally(500, villages={"Amont": Counter(village=250, wolves=250), "Aval": Counter(wolves=500)})
    step = fairer(plan(40), known=known)
    assert [swap.village for swap in step.swaps] == [1]
    assert step.plan.villages[0] == plan(40).villages[0]
    assert 0 < sum(games) * 40 <= one_swap._EFFORT


def test_each_village_gets_a_swap_as_bold_as_its_own_lean(monkeypatch):
    def tally(games, **leans):
        wins = {name: round(games * (1 + lean) / 2) for name, lean in leans.items()}
        return Tally(games, villages={n: Counter(village=won, wolves=games - won) for n, won in wins.items()})

    def games_that_tell_nothing(batch):
        return tally(len(batch.numbers), Amont=0.14, Bourg=0.5, Aval=0.14)

    monkeypatch.setattr(one_swap, "play_batch", games_that_tell_nothing)
    step = fairer(plan(50), known=tally(400, Amont=0.14, Bourg=0.5, Aval=0.14))
    assert [swap.added for swap in step.swaps] == ["villager", "werewolf", "villager"]
