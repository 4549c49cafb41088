"""The registry of question kinds says what games really ask."""

from random import Random

from meneur import Game
from meneur.engine.kinds import KINDS
from tests.support.tables import random_play, random_table

SORT_OF_SHAPE = {"cue": "cue", "wait": "wait", "powers": "debate"}


def questions_met():
    """Each with the sort that it turned out to be."""
    for seed in range(120):
        rng = Random(seed)
        game = Game(random_table(rng))
        for _ in random_play(game, rng, corrections=0.03):
            for question in filter(None, map(game.question, range(len(game.setup.villages)))):
                stands_in = question.shape == "cue" and question.secret  # for a card that nobody holds
                yield question, "decision" if stands_in else SORT_OF_SHAPE.get(question.shape, "decision")
                yield from ((power, "day_power") for power in question.powers)


def test_random_games_ask_every_kind_and_no_other():
    met = list(questions_met())
    assert {(question.kind, sort) for question, sort in met} == {(n, kind.sort) for n, kind in KINDS.items()}
    decided = {question.kind for question, _ in met if question.deciders}
    assert [name for name in decided if KINDS[name].gm_only] == []
