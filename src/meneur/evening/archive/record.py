"""The shape of a record. It is stored: a new field needs a default, and none changes meaning."""

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec

from meneur.engine.model.setup import Setup
from meneur.evening import facts
from meneur.evening.draft.draft import Draft
from meneur.evening.limits import MOST_PLAYERS

KIND = "meneur-record"
FORMAT = 2
MOST_MOVES = 5_000
MOST_IDS = 2 * MOST_PLAYERS  # latecomers included

_Time = Annotated[float, msgspec.Meta(ge=0, le=1e11)]
_FOR_EACH_PLAYER = msgspec.Meta(max_length=MOST_IDS)
_Id = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
_Ids = Annotated[tuple[_Id, ...], _FOR_EACH_PLAYER]


class Heading(msgspec.Struct):
    """What every format, past and future, starts with."""

    kind: str
    format: Annotated[int, msgspec.Meta(ge=1)]


class Move(msgspec.Struct):
    at: _Time
    entry: dict[str, Any]


class Record(Heading):
    draft: Draft
    setup: Setup
    started_at: _Time
    moves: list[Move]
    guesses: Annotated[dict[_Id, _Ids], _FOR_EACH_PLAYER] = {}
    bots: _Ids = ()  # these three came with format 2
    ballots: Annotated[Sequence[facts.Ballot], _FOR_EACH_PLAYER] = ()  # of the open votes, like the hands
    hands: Annotated[Sequence[facts.Counted], _FOR_EACH_PLAYER] = ()
