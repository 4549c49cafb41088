"""Bots at the table: one match, played from its first question to its last."""

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Literal

from meneur.bots import Claim, random_answer, random_ballot, smart_answer
from meneur.bots.ballots import collect, holder_of, settled
from meneur.bots.debate import Debate
from meneur.bots.random_bot import random_ballots
from meneur.engine.kinds import KINDS
from meneur.engine.match import Match
from meneur.engine.model.questions import Answer, Pair, Question
from meneur.engine.model.setup import Setup
from meneur.engine.model.state import Village
from meneur.engine.views import Views
from meneur.engine.views.public import own_part

Kind = Literal["random", "smart"]

# Some tables never end, such as one whose last wolf can neither bite nor be hanged.
MOST_DAYS = 200


@dataclass(frozen=True, slots=True)
class Bots:
    """Who plays each side. A player who becomes a wolf changes hands."""

    village: Kind = "smart"
    wolves: Kind = "smart"
    ballots: bool = False  # groups cast ballots even if every bot is random

    @property
    def any_smart(self) -> bool:
        return "smart" in (self.village, self.wolves)

    @property
    def draw_results(self) -> bool:
        return not (self.any_smart or self.ballots)


def play(setup: Setup, match: Match, bots: Bots, rng: Random) -> int:
    """Plays the match to its end, and returns the number of decisions: each ballot counts as one."""
    players = _Players(setup, match, bots, rng) if bots.any_smart else None
    villages, casts_ballots = match.world.villages, not bots.draw_results
    decisions = 0
    while not match.over:
        for village in villages:
            index = village.index
            while (question := match.questions[index]) and question.shape != "wait":
                voters = question.deciders if casts_ballots and question.poll else ()
                if players:
                    answer = players.answer(village, question)
                elif voters:
                    answer = settled(question, random_ballots(question, voters, rng), rng)
                else:
                    answer = random_answer(question, rng)
                match.answer(index, answer)
                decisions += len(voters) or 1
                if village.day > MOST_DAYS:
                    match.stop()
        if match.convoy_ready:
            match.convoy()
    return decisions


class _Players:
    """Where some bots are smart: gives each his own view, and keeps what each village has said."""

    def __init__(self, setup: Setup, match: Match, bots: Bots, rng: Random) -> None:
        self._players = match.world.players
        self._view = Views(setup, match).player
        self._rng = rng
        self._smart = {False: bots.village == "smart", True: bots.wolves == "smart"}
        self._claims: list[list[Claim]] = [[] for _ in setup.villages]
        self._talked_on = [-1] * len(setup.villages)
        self._just_acted: dict[int, int] = {}  # by village, who has used a day power and not spoken since

    def answer(self, village: Village, question: Question) -> Answer:
        if KINDS[question.kind].follows_talk:
            self._talk(village)
        if not (self._smart[False] or question.deciders or question.poll or question.powers):
            return random_answer(question, self._rng)  # a random village has a random GM
        answer = collect(question, partial(self._ballot, question), self._rng)
        if question.powers and isinstance(answer, Pair):
            self._just_acted[village.index] = holder_of(question, answer)
        return answer

    def _ballot(self, question: Question, decider: int) -> Answer:
        player = self._players[decider]
        if self._smart[player.wolf]:
            return smart_answer(self._view(decider), self._claims[player.village], self._rng)
        if question.poll:
            return random_ballot(question, decider, self._rng)
        return random_answer(own_part(question, decider) or question, self._rng)

    def _talk(self, village: Village) -> None:
        index = village.index
        holder = self._just_acted.pop(index, None)
        if self._talked_on[index] != village.day:
            self._talked_on[index] = village.day
            self._claims[index] += self._debate(village).opening()
        elif holder is not None:
            self._claims[index] += self._debate(village).after_power(holder)

    def _debate(self, village: Village) -> Debate:
        bots = [self._view(player.id) for player in village.living if self._smart[player.wolf]]
        return Debate(bots, self._claims[village.index], self._rng)
