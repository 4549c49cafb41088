"""Whom a village with no GM waits for, as far as that is public."""

from collections.abc import Sequence
from dataclasses import dataclass

from meneur.engine.model.state import PLAYING
from meneur.evening.auto_gm import pacing
from meneur.evening.state import State
from meneur.evening.table import ballots


@dataclass(frozen=True, slots=True)
class Awaited:
    """With no GM: what a village waits for."""

    stalled: bool = False  # nobody answers, and the game stands still until somebody does
    players: Sequence[int] = ()  # who has yet to answer, unless that is a secret
    everyone: bool = False  # all are asked, and who has answered is a secret
    villages: Sequence[int] = ()  # those that the convoy waits for


def awaited(state: State, village: int) -> Awaited | None:
    if stalled := pacing.stalled_villages(state):
        # Nobody has answered there, so naming them all gives nothing away.
        silent = (_late(state, each) or pacing.humans(state, each) for each in stalled)
        return Awaited(stalled=True, players=[player for players in silent for player in players])
    progress, beat = state.game.progress(), state.pace.beats.get(village)
    if beat is None or progress[village].outcome != PLAYING:
        return None
    if progress[village].hour == "night" or pacing.sort_of(beat) == pacing.SECRET:
        return Awaited(everyone=True)
    if progress[village].step == "convoy":
        return Awaited(villages=[p.index for p in progress if p.outcome == PLAYING and p.step != "convoy"])
    late = _late(state, village)
    return Awaited(players=late) if late else None


def _late(state: State, village: int) -> list[int]:
    step, people = state.game.public_view().villages[village].step, pacing.humans(state, village)
    if step is None:
        return []
    if step.kind == "welcome":
        return [player for player in people if player not in state.pace.taps(village)]
    if step.kind == "handover":
        return [player for player in people if state.pace.is_on_the_road(player)]
    return [player for player in ballots.missing(state, village) if player not in state.devices.bots]
