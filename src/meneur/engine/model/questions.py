"""A question is data: it drives validation, forms, bots and the JSON API alike."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

Shape = Literal[
    "player",  # one of `players`
    "players",  # `least` to `most` of `players`
    "option",  # one of `options`
    "yes_no",
    "pair",  # one of `options` with one of `players`
    "powers",  # one of `powers`, as a Pair of its kind and its target; a pass ends the debate
    "cue",  # nothing to decide: the GM speaks or shows something, then passes
    "wait",  # no answer: the village waits for the convoy
]


@dataclass(frozen=True, slots=True)
class Pair:
    option: str
    player: int


Choice = int | str | bool | Pair


@dataclass(frozen=True, slots=True)
class Ballots:
    """Each voter's choice. None abstains; False votes against a question that may be declined."""

    votes: Mapping[int, Choice | None]


@dataclass(frozen=True, slots=True)
class SecretBallots(Ballots):
    """Until the game is over, no view says who voted for whom, not even the GM's."""


@dataclass(frozen=True, slots=True)
class Hands:
    """Raised hands for each player named. The captain's is among them, and `captain` says for whom."""

    totals: Mapping[int, int]
    captain: int | None = None


Votes = Ballots | Hands
Answer = Choice | Sequence[int] | Votes | None


@dataclass(slots=True)
class Poll:
    """How the ballots of a group's question are cast and counted."""

    captain: int | None = None
    captain_votes: int = 1
    others_only: bool = False
    spared: Mapping[int, int] = field(default_factory=dict)  # whom a voter may not name; a secret
    shielded: Sequence[int] = ()  # candidates whom no ballot may name
    head_start: Sequence[int] = ()  # one entry for each vote that is in before the ballots


@dataclass(slots=True)
class Question:
    kind: str
    shape: Shape
    deciders: Sequence[int]  # empty when the GM decides
    players: Sequence[int] = ()
    may_pass: bool = False
    poll: Poll | None = None  # set when a group decides
    options: Sequence[str] = ()
    pairs: Sequence[Pair] = ()  # after a tie, the only pairs that are left
    least: int = 1
    most: int = 1
    about: int | None = None  # the player concerned, where the answer does not name him
    secret: bool = False  # by day: the village must not learn who is asked, or whether anyone is
    powers: Sequence["Question"] = ()

    @property
    def prompt(self) -> str:
        """The same for two questions that are put to the village in the same words."""
        return self.kind if self.poll or self.secret else f"{self.kind}/{list(self.deciders)}/{self.about}"

    def bars(self, voter: int, player: int) -> bool:
        """Whether this voter's ballot may not name that one of `players`."""
        return player in self.barred_to(voter)

    def barred_to(self, voter: int) -> tuple[int, ...]:
        poll = self.poll
        if poll is None or not poll.others_only:
            return ()
        if poll.spared or poll.shielded:
            return voter, poll.spared.get(voter, voter), *poll.shielded
        return (voter,)

    def nameable_by(self, voter: int) -> Sequence[int]:
        """The players that this voter's ballot may name."""
        barred = self.barred_to(voter)
        return [player for player in self.players if player not in barred]


T = TypeVar("T")
Flow = Generator[Question, Any, T]


class Corrected(Exception):
    """Thrown into a flow whose open question no longer fits the facts, so that it is built again."""


class WentBack(Exception):
    """Thrown into a night, so that it goes on from the call at `place`."""

    def __init__(self, place: int) -> None:
        self.place = place


class Ended(Exception):
    """Raised by a flow when its village has an outcome."""
