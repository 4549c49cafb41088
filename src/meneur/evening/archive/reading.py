"""Reading a record. The file is trusted in nothing."""

from contextlib import suppress

import msgspec

from meneur.decoding import decoded
from meneur.engine.log import answer_from_plain
from meneur.engine.model.errors import Illegal, Invalid
from meneur.evening import facts
from meneur.evening.archive import checking
from meneur.evening.archive.record import FORMAT, KIND, MOST_MOVES, Heading, Record
from meneur.evening.limits import MOST_RECORD_BYTES
from meneur.evening.state import State
from meneur.evening.table import ballots


def read_record(data: bytes) -> list[facts.Fact]:
    """The past of a new game. It raises `Invalid` unless the game can be shown and played on."""
    if len(data) > MOST_RECORD_BYTES:
        raise Invalid("record.error.too_large", most=MOST_RECORD_BYTES // 1_000_000)
    record = _parsed(data)
    if len(record.moves) > MOST_MOVES:
        raise Invalid("record.error.too_long")
    started = facts.Started(record.setup, record.started_at)
    state = checking.replayed(record.draft, started, [facts.Played(m.entry, m.at) for m in record.moves])
    for player, suspects in record.guesses.items():
        state.record(facts.Guess(player, suspects))
    for player, name in state.names.items():
        # Format 1 knew only the bots of the draft.
        if player in record.bots or (record.format == 1 and name in record.draft.bots):
            state.record(facts.Bot(player, True))
    with checking.blaming("ballots"):
        _reopen_votes(state, record)
    past = state.log[1:]
    with checking.blaming("moves"):
        checking.try_out(checking.loaded(past))
    return past


def _reopen_votes(state: State, record: Record) -> None:
    """Each is checked like any other. One that a correction had made void has to be cast again anyway."""
    for ballot in record.ballots:
        if ballot.step == state.game.step_id(ballot.village):
            with suppress(Illegal):
                ballots.cast(state, ballot.village, ballot.player, answer_from_plain(ballot.answer))
    for hands in record.hands:
        checking.require(all(0 < total <= len(hands.voters) for total in hands.totals.values()))
        if hands.step == state.game.step_id(hands.village):
            state.record(hands)


def _parsed(data: bytes) -> Record:
    try:
        text = decoded(data)
        heading = msgspec.json.decode(text, type=Heading)
    except (msgspec.DecodeError, Invalid, RecursionError):
        raise Invalid("record.error.not_a_record") from None
    if heading.kind != KIND:
        raise Invalid("record.error.not_a_record")
    if heading.format > FORMAT:
        raise Invalid("record.error.newer_format")
    try:
        return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, RecursionError) as error:
        raise checking.damaged(checking.place_of(error)) from None
