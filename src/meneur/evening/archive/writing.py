"""Writing a game to a file. Either kind holds every secret."""

from collections.abc import Callable
from functools import partial

import msgspec

from meneur.engine.log import entry_to_plain
from meneur.engine.model.errors import Illegal
from meneur.evening.archive.record import FORMAT, KIND, Move, Record
from meneur.evening.state import State
from meneur.evening.table import seals


def write_record(state: State) -> bytes:
    """All that the game needs to go on, and the dead's guesses. Nothing of phones, links or chat."""
    _check_exportable(state)
    assert state.started
    times = zip(state.timeline.played_at, state.game.log, strict=True)
    steps = [(village, state.game.step_id(village)) for village in range(len(state.village_names))]
    record = Record(
        KIND,
        FORMAT,
        state.draft,
        state.started.setup,
        state.started.at,
        [Move(at, entry_to_plain(entry)) for at, entry in times],
        state.guesses.suspects,
        tuple(sorted(state.devices.bots)),
        [ballot for step in steps for ballot in state.ballots.kept.get(step, {}).values()],
        [state.ballots.hands[step] for step in steps if step in state.ballots.hands],
    )
    return msgspec.json.encode(record) + b"\n"


def scenario_writer(state: State) -> Callable[[], str]:
    """A function that writes the game as it stands now. It plays the whole game, so call it on a thread.

    Either raises `Illegal`, saying why, if a scenario file cannot hold the game.
    """
    from meneur.scenario import write_game  # its YAML library is slow to import, and seldom needed

    _check_exportable(state)
    if not state.game.is_whole:
        raise Illegal("error.no_transcript")
    return partial(write_game, state.game.setup, state.game.standing)


def _check_exportable(state: State) -> None:
    if not (state.game.over or state.options.gm):
        raise Illegal("record.error.host_plays")
    if (hidden := seals.hidden_so_far(state)) != "open":
        raise Illegal(f"ballots.no_export.{hidden}")
