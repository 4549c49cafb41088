"""A game as a file: a JSON record that can be imported again, or a scenario where that format can hold it."""

import json
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

import msgspec

from meneur.engine.log import entry_to_plain
from meneur.engine.model.errors import Illegal, Invalid
from meneur.engine.model.setup import Setup
from meneur.evening import facts, vetting
from meneur.evening.draft import Draft
from meneur.evening.evening import Evening
from meneur.evening.foreign_moves import MOST_PLAYERS

KIND = "meneur-record"
FORMAT = 1
MOST_BYTES = 5_000_000
MOST_MOVES = 5_000

_Time = Annotated[float, msgspec.Meta(ge=0, le=1e11)]
_FOR_EACH_PLAYER = msgspec.Meta(max_length=MOST_PLAYERS)
_Id = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
_Ids = Annotated[tuple[_Id, ...], _FOR_EACH_PLAYER]


class _Heading(msgspec.Struct):
    """What every format, past and future, starts with."""

    kind: str
    format: Annotated[int, msgspec.Meta(ge=1)]


class _Move(msgspec.Struct):
    at: _Time
    entry: dict[str, Any]


class _Record(_Heading):
    draft: Draft
    setup: Setup
    started_at: _Time
    moves: list[_Move]
    guesses: Annotated[dict[_Id, _Ids], _FOR_EACH_PLAYER] = {}


def export_record(evening: Evening) -> bytes:
    """The draft, the set-up, the moves and the dead's guesses. Nothing of phones, links or chat."""
    _check_exportable(evening)
    assert evening.started
    moves = [
        _Move(at, entry_to_plain(entry))
        for at, entry in zip(evening.played_at, evening.game.log, strict=True)
    ]
    record = _Record(
        KIND, FORMAT, evening.draft, evening.started.setup, evening.started.at, moves, evening.guesses
    )
    return msgspec.json.encode(record) + b"\n"


def read_record(data: bytes) -> list[facts.Fact]:
    """The past of a new game, for `Host.create`. It plays the whole game, so call it on a thread.

    The file is trusted in nothing: this raises `Invalid` unless the game can be shown and played on.
    """
    if len(data) > MOST_BYTES:
        raise Invalid("record.error.too_large", most=MOST_BYTES // 1_000_000)
    record = _decoded(data)
    if len(record.moves) > MOST_MOVES:
        raise Invalid("record.error.too_long")
    started = facts.Started(record.setup, record.started_at)
    moves = [facts.Played(move.entry, move.at) for move in record.moves]
    guesses = (facts.Guess(player, suspects) for player, suspects in record.guesses.items())
    return [*vetting.vetted(record.draft, started, moves), *guesses]


def scenario_writer(evening: Evening) -> Callable[[], str]:
    """A function that writes the game as it stands now. It plays the whole game, so call it on a thread.

    Either raises `Illegal`, saying why, if a scenario file cannot hold the game.
    """
    from meneur.scenario import write_game  # its YAML library is slow to import, and seldom needed

    _check_exportable(evening)
    if not evening.game.is_whole:
        raise Illegal("error.no_transcript")
    return partial(write_game, evening.game.setup, evening.game.moves)


def _check_exportable(evening: Evening) -> None:
    if not (evening.game.over or evening.options.gm):
        raise Illegal("record.error.host_plays")


def _decoded(data: bytes) -> _Record:
    try:
        text = data.decode(json.detect_encoding(data))
        heading = msgspec.json.decode(text, type=_Heading)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Invalid("record.error.not_a_record") from None
    if heading.kind != KIND:
        raise Invalid("record.error.not_a_record")
    if heading.format > FORMAT:
        raise Invalid("record.error.newer_format")
    try:
        return msgspec.json.decode(text, type=_Record)
    except (msgspec.DecodeError, RecursionError) as error:
        raise vetting.damaged(vetting.place_of(error)) from None
