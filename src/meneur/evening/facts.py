"""The lines of an evening's log. They are stored: a new field needs a default, and none changes meaning."""

from typing import Any, Literal

import msgspec

from meneur.bots import Claim
from meneur.engine.model.setup import Setup
from meneur.evening.draft import Draft

FORMAT = 1


class _Fact(msgspec.Struct, frozen=True, tag=str.lower, tag_field="fact"):
    """Where two facts of a kind are about the same thing, the later one holds."""


class Opened(_Fact, frozen=True):
    format: int
    owner: str
    salt: str  # for players' tokens and for lots; never shown
    at: float


class Drafted(_Fact, frozen=True):
    draft: Draft


class Dealt(_Fact, frozen=True):
    """The seats are fixed. With physical cards, who holds which is yet to be recorded."""

    setup: Setup


class Held(_Fact, frozen=True):
    """Who holds a village's physical cards, in the order that they are asked for. None is a spare card."""

    village: int
    holders: tuple[int | None, ...] = ()
    confirmed: bool = False
    edits: int = 0


class Started(_Fact, frozen=True):
    setup: Setup
    at: float


class Played(_Fact, frozen=True):
    entry: dict[str, Any]  # of the engine's log
    at: float


class Phone(_Fact, frozen=True):
    id: str
    name: str
    state: Literal["lobby", "asking", "seated", "unseated", "revoked"]
    player: int | None = None


class Bot(_Fact, frozen=True):
    player: int
    plays: bool


class Ballot(_Fact, frozen=True):
    """One decider's answer to the question that `token` names, before it is given to the engine."""

    village: int
    token: str
    player: int
    answer: Any


class Beat(_Fact, frozen=True):
    """With no GM: the moment that a village is at, as everyone sees it."""

    village: int
    key: str
    call: str | None  # what is being called: a call of the night, or the kind of a secret question by day
    earliest: float
    deadline: float | None
    silences: int = 0  # deadlines that have passed since anybody last answered


class Tap(_Fact, frozen=True):
    """A player has done what a beat asks of everyone."""

    village: int
    key: str
    player: int
    yes: bool = False


class Timer(_Fact, frozen=True):
    village: int
    day: int
    ends_at: float | None  # None while it stands still
    left: float  # when it was last started or stopped


class Pause(_Fact, frozen=True):
    village: int
    wanted_by: tuple[int, ...] = ()
    since: float | None = None


class Message(_Fact, frozen=True):
    channel: str
    audience: tuple[int, ...]  # fixed when it is sent, so that nobody inherits a history
    player: int
    at: float
    text: str = ""
    claim: Claim | None = None  # a bot's, in place of text


class Spoke(_Fact, frozen=True):
    """The bots of a village have had their say in this day's debate."""

    village: int
    day: int


class Glimpse(_Fact, frozen=True):
    player: int
    day: int
    players: tuple[int, ...]  # at least one is a wolf; empty if he saw nothing
    caught: bool = False


class Guess(_Fact, frozen=True):
    player: int
    suspects: tuple[int, ...]


class Reissued(_Fact, frozen=True):
    """Earlier links of this holder no longer work."""

    holder: str
    generation: int


class Followed(_Fact, frozen=True):
    """The same people have gone on to another game."""

    game: str


Fact = (
    Opened
    | Drafted
    | Dealt
    | Held
    | Started
    | Played
    | Phone
    | Bot
    | Ballot
    | Beat
    | Tap
    | Timer
    | Pause
    | Message
    | Spoke
    | Glimpse
    | Guess
    | Reissued
    | Followed
)

encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder(Fact).decode
