"""Who votes, how ballots are counted, and how a group decides."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from meneur.engine.mechanics.asking import ids
from meneur.engine.mechanics.circle import circle
from meneur.engine.mechanics.houses import FARM, living_in
from meneur.engine.model.chance import draw
from meneur.engine.model.questions import (
    Ballots,
    Choice,
    Flow,
    Hands,
    Pair,
    Poll,
    Question,
    SecretBallots,
    Votes,
)
from meneur.engine.model.state import Player, Village


def enfranchised(village: Village, among: list[Player]) -> list[Player]:
    buildings = village.world.book.buildings
    return [
        player
        for player in among
        if not player.voteless and (player.building is None or buildings[player.building].holder_votes)
    ]


def assembly(village: Village) -> list[Player]:
    """All who vote. Were only the voteless left, nothing could end the game, so they then do."""
    return enfranchised(village, circle(village)) or circle(village)


def council(village: Village) -> list[Player]:
    return enfranchised(village, living_in(village, FARM))


def hanging_voters(village: Village) -> list[Player]:
    barred = village.today.barred + (village.hanging.barred if village.hanging else ())
    voters = assembly(village)
    return [player for player in voters if player.id not in barred] if barred else voters


def day_poll(village: Village) -> Poll:
    return Poll(village.captain, village.settings.captain_votes)


def tally(poll: Poll, votes: Votes) -> dict[Choice, int]:
    """The votes for each choice that has any."""
    cast: Iterable[Choice | None]
    captains: Choice | None
    if isinstance(votes, Hands):
        cast, captains = Counter(votes.totals).elements(), votes.captain
    else:
        cast, captains = votes.votes.values(), None if poll.captain is None else votes.votes.get(poll.captain)
    totals: dict[Choice, int] = {}
    for choice in (*poll.head_start, *cast):
        if choice is not None:
            totals[choice] = totals.get(choice, 0) + 1
    if captains is not None:
        totals[captains] += poll.captain_votes - 1
    return totals


def leaders(village: Village, question: Question, votes: Votes) -> list[Choice]:
    """The choices with the most votes, in an order that does not depend on the ballots'."""
    assert question.poll is not None
    totals = tally(question.poll, votes)
    most = max(totals.values()) if totals else None
    if question.shape != "player":
        return sorted((choice for choice in totals if totals[choice] == most), key=partial(_rank, question))
    if village.hour != "night" and village.world.keeps_events:
        _publish(village, question, votes, totals)
    return [player for player in question.players if totals.get(player, -1) == most]


def _rank(question: Question, choice: Choice) -> tuple[int, str]:
    if isinstance(choice, Pair):
        return question.players.index(choice.player), choice.option
    return 0, str(choice)


def _publish(village: Village, question: Question, votes: Votes, totals: dict[Choice, int]) -> None:
    named = [[player, totals[player]] for player in question.players if player in totals]
    cast = votes.votes if isinstance(votes, Ballots) else {}
    ballots = [[voter, cast[voter]] for voter in question.deciders if cast.get(voter) is not None]
    secrecy = {"secret": True} if isinstance(votes, SecretBallots) else {}
    village.announce("counted", option=question.kind, totals=named, ballots=ballots, **secrecy)


def decide(village: Village, question: Question, *, tie_passes: bool = False) -> Flow[Any]:
    """A group's choice, or None. A tie is put once more among the tied, and then drawn by lot."""
    for last_round in (False, True):
        answer = yield question
        if not isinstance(answer, Votes):
            return answer
        tied = leaders(village, question, answer)
        if not tied or (question.shape != "player" and False in tied):
            return None
        if len(tied) == 1:
            return tied[0]
        if not last_round:
            question = _among(question, tied)
    if tie_passes:
        return None
    (village.note if village.hour == "night" else village.announce)("lot")
    return draw(village, question.kind, tied)


def _among(question: Question, tied: Sequence[Choice]) -> Question:
    pairs = [choice for choice in tied if isinstance(choice, Pair)]
    named = {*tied}
    for pair in pairs:
        named |= {pair.player, pair.option}
    players = [player for player in question.players if player in named]
    options = [option for option in question.options if option in named]
    return replace(question, players=players, options=options, pairs=pairs)


def elect(village: Village, kind: str, voters: list[Player], among: list[Player]) -> Flow[Player | None]:
    """A group names one player, and may not pass. With no voters the GM does."""
    if not among:
        return None
    poll = day_poll(village) if voters else None
    chosen = yield from decide(village, Question(kind, "player", ids(voters), ids(among), False, poll))
    return None if chosen is None else village.world.players[chosen]


def agree(
    village: Village, kind: str, voters: list[Player], *, may_pass: bool, about: Player | None = None
) -> Flow[bool]:
    """A group's yes or no. A tie is a no."""
    question = Question(kind, "yes_no", ids(voters), (), may_pass, day_poll(village))
    question.about = about.id if about else None
    return bool((yield from decide(village, question)))
