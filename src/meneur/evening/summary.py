"""What is known of a game without reading its log."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from meneur.evening.evening import Evening, Stage
from meneur.storage import GameInfo


@dataclass(frozen=True, slots=True)
class Summary:
    stage: Stage = "draft"
    players: int = 0
    villages: Sequence[str] = ()
    outcomes: Sequence[str] = ()
    day: int = 0
    gm: bool = True
    rehearsal: bool = False


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    created_at: float
    updated_at: float
    summary: Summary


def summarise(evening: Evening) -> bytes:
    progress = evening.game.progress() if evening.started else []
    summary = Summary(
        evening.stage,
        len(evening.names or evening.draft.names),
        evening.village_names,
        [village.outcome for village in progress],
        max((village.day for village in progress), default=0),
        evening.options.gm,
        evening.options.rehearsal,
    )
    return msgspec.json.encode(summary)


def listing(info: GameInfo) -> Listing:
    try:
        summary = msgspec.json.decode(info.summary, type=Summary)
    except msgspec.DecodeError:
        summary = Summary()  # a damaged game must still be listed, so that it can be erased
    return Listing(info.id, info.created_at, info.updated_at, summary)
