"""A bot that plays from its own view and from public claims, and from nothing else."""

from collections.abc import Sequence
from random import Random

from meneur.bots.claims import Claim
from meneur.bots.mind import Mind
from meneur.bots.random_bot import random_answer, random_ballot
from meneur.bots.tactics import TACTICS
from meneur.engine.model.questions import Answer, Pair, Question
from meneur.engine.views import PlayerView


def smart_answer(view: PlayerView, claims: Sequence[Claim], rng: Random) -> Answer:
    """The answer to `view.step`: his own ballot where a group decides, and a `Pair` or None in a debate."""
    question = view.step
    if question is None:
        return None
    if question.shape != "powers" and not question.deciders:
        return referee_answer(question, rng)
    mind = Mind(view, claims, rng)
    if question.shape != "powers":
        return _decide(mind, question)
    for power in question.powers:
        if view.id in power.deciders and isinstance(target := _decide(mind, power), int):
            return Pair(power.kind, target)
    return None


def _decide(mind: Mind, question: Question) -> Answer:
    if tactic := TACTICS.get(question.kind):
        return tactic(mind, question)
    return random_ballot(question, mind.me, mind.rng) if question.poll else random_answer(question, mind.rng)


def referee_answer(question: Question, rng: Random) -> Answer:
    """For a question that no player decides: nobody is caught spying, and there is no discord.

    Where the GM must name someone, he draws a lot.
    """
    return None if question.may_pass else random_answer(question, rng)
