"""A bot that draws one legal answer, uniformly."""

from collections.abc import Iterable
from math import comb, floor
from random import Random

from meneur.engine.model.questions import Answer, Pair, Question

# The game would hardly move if these could be passed.
_NEVER_PASSED = frozenset({"wolves", "hanging", "runoff"})


def random_answer(question: Question, rng: Random) -> Answer:
    """A group's result is drawn as one answer, with no ballots. A pass is as likely as any other answer."""
    passes = 1 if question.may_pass and question.kind not in _NEVER_PASSED else 0
    if question.shape == "player":
        players = question.players
        at = floor(rng.random() * (len(players) + passes))
        return players[at] if at < len(players) else None
    if question.shape == "players":
        return _some_players(question, passes, rng) or None
    return rng.choice(_choices(question) + [None] * passes)


def _some_players(question: Question, passes: int, rng: Random) -> list[int]:
    sizes = [*range(question.least, question.most + 1), *[0] * passes]
    size = rng.choices(sizes, [comb(len(question.players), size) for size in sizes])[0]
    return rng.sample(question.players, size)


def _choices(question: Question) -> list[Answer]:
    match question.shape:
        case "option":
            return [*question.options]
        case "yes_no":
            return [True] if question.may_pass else [True, False]
        case "pair":
            every_pair = (Pair(option, player) for option in question.options for player in question.players)
            return [*(question.pairs or every_pair)]
        case _:
            return [Pair(power.kind, player) for power in question.powers for player in power.players]


def random_ballot(question: Question, voter: int, rng: Random) -> Answer:
    """One member's own vote in a group's question. He abstains only if he may name nobody."""
    return random_ballots(question, (voter,), rng)[voter]


def random_ballots(question: Question, voters: Iterable[int], rng: Random) -> dict[int, Answer]:
    if question.shape != "player":
        against = question.may_pass and question.shape in ("yes_no", "option")
        choices = _choices(question) + [False] * against
        return {voter: rng.choice(choices) for voter in voters}
    ballots: dict[int, Answer] = {}
    players, count, draw = question.players, len(question.players), rng.random
    for voter in voters:
        if count and (named := players[floor(draw() * count)]) not in question.barred_to(voter):
            ballots[voter] = named
        else:  # drawing again among those whom he may name keeps the draw uniform
            among = question.nameable_by(voter)
            ballots[voter] = rng.choice(among) if among else None
    return ballots
