"""Bots at the table: one match, played from its first question to its last."""

from dataclasses import dataclass
from random import Random
from typing import Literal, cast

from meneur.bots import Claim, random_answer, random_ballot, referee_answer, smart_answer, speak
from meneur.engine.match import Match
from meneur.engine.model.questions import Answer, Ballots, Choice, Pair, Question
from meneur.engine.model.setup import Setup
from meneur.engine.model.state import Player, Village
from meneur.engine.views import Views

Kind = Literal["random", "smart"]

# Some tables never end, such as one whose last wolf can neither bite nor be hanged.
MOST_DAYS = 200
# The first of these to be asked on a day finds the debate open.
_AFTER_TALK = frozenset({"debate", "school", "tavern", "hanging"})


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
    table = None if bots.draw_results else _Table(setup, match, bots, rng)
    villages = match.world.villages
    decisions = 0
    while not match.over:
        for village in villages:
            index = village.index
            while (question := match.questions[index]) and question.shape != "wait":
                match.answer(
                    index, table.answer(village, question) if table else random_answer(question, rng)
                )
                decisions += 1
                if village.day > MOST_DAYS:
                    match.stop()
        if match.convoy_ready:
            match.convoy()
    return decisions + (table.further_ballots if table else 0)


class _Table:
    """Gives each bot his own view, carries what is said, and collects ballots."""

    def __init__(self, setup: Setup, match: Match, bots: Bots, rng: Random) -> None:
        self._players = match.world.players
        self._view = Views(setup, match).player
        self._rng = rng
        self._smart = {False: bots.village == "smart", True: bots.wolves == "smart"}
        self._anyone_talks = bots.any_smart
        self._claims: list[list[Claim]] = [[] for _ in setup.villages]
        self._talked_on = [-1] * len(setup.villages)
        self._just_acted: dict[int, int] = {}  # by village, who has used a day power and not spoken since
        self.further_ballots = 0  # beyond the first of each question

    def answer(self, village: Village, question: Question) -> Answer:
        if self._anyone_talks and question.kind in _AFTER_TALK:
            self._talk(village)
        if question.shape == "powers":
            return self._day_power(village, question)
        if not question.deciders:
            return Ballots({}) if question.poll and question.poll.head_start else self._referee(question)
        if question.poll is None:
            return self._ask(self._players[question.deciders[0]], question)
        votes = {voter: self._ask(self._players[voter], question) for voter in question.deciders}
        self.further_ballots += len(votes) - 1
        if all(vote is None for vote in votes.values()) and not question.poll.head_start:
            return referee_answer(question, self._rng)
        return Ballots(cast("dict[int, Choice | None]", votes))

    def _referee(self, question: Question) -> Answer:
        return (referee_answer if self._smart[False] else random_answer)(question, self._rng)

    def _ask(self, player: Player, question: Question) -> Answer:
        if self._smart[player.wolf]:
            return smart_answer(self._view(player.id), self._claims[player.village], self._rng)
        if question.poll:
            return random_ballot(question, player.id, self._rng)
        return random_answer(question, self._rng)

    def _day_power(self, village: Village, debate: Question) -> Answer:
        for power in debate.powers:
            holder = self._players[power.deciders[0]]
            used = self._ask(holder, Question("debate", "powers", (), may_pass=True, powers=[power]))
            if isinstance(used, Pair):
                self._just_acted[village.index] = holder.id
                return used
        return None

    def _talk(self, village: Village) -> None:
        """Everyone speaks once a day, in any order. Then those who were named, or robbed of a card, reply."""
        claims = self._claims[village.index]
        if self._talked_on[village.index] != village.day:
            self._talked_on[village.index] = village.day
            speakers = self._rng.sample(village.living, len(village.living))
        else:
            actor = village.resident(self._just_acted.pop(village.index, None))
            speakers = [actor] if actor else []
        for _ in range(3):
            heard = len(claims)
            for player in speakers:
                if self._smart[player.wolf]:
                    claims += speak(self._view(player.id), claims, self._rng)
            news = claims[heard:]
            named = {claim.target for claim in news if claim.kind in ("wolf", "suspect")}
            cards = {claim.card for claim in news if claim.kind == "card"}
            speakers = [player for player in village.living if player.id in named or player.card in cards]
