"""From each decider's own answer to the engine's."""

from random import Random

import pytest

from meneur import Ballots, Pair, Question
from meneur.bots.ballots import collect, holder_of, settled
from meneur.engine.model.questions import Poll


def hanging(*, may_pass=False, head_start=()):
    return Question("hanging", "player", [0, 1, 2], [0, 1, 2], may_pass, Poll(head_start=head_start))


def test_each_voter_has_his_own_ballot():
    assert collect(hanging(), {0: 1, 1: 0}.get, Random(0)) == Ballots({0: 1, 1: 0, 2: None})


def test_the_first_to_use_a_power_has_the_floor_and_nobody_else_is_asked():
    powers = [Question(kind, "player", [at], [5]) for at, kind in enumerate(["evict", "barber", "church"])]
    debate = Question("debate", "powers", (), may_pass=True, powers=powers)
    used = collect(debate, [None, Pair("barber", 5)].__getitem__, Random(0))
    assert (used, holder_of(debate, used)) == (Pair("barber", 5), 1)


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        (hanging(), [0, 1, 2]),
        (hanging(may_pass=True), [None]),
        (hanging(head_start=[1, 1]), [Ballots({})]),
        (Question("consent", "yes_no", [0, 1], poll=Poll()), [Ballots({})]),
        (Question("hunter", "player", [0], [1, 2]), [1, 2]),
    ],
    ids=["a lot", "a pass", "the raven's votes", "no consent", "a lone decider"],
)
def test_when_nobody_decides(question, answers):
    found = [settled(question, {}, Random(seed)) for seed in range(20)]
    assert all(answer in answers for answer in found)
    assert all(answer in found for answer in answers)
