"""A game in a list, known without reading its log."""

from dataclasses import dataclass

import msgspec

from meneur.evening.views import Summary
from meneur.hosting.store import GameInfo


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    created_at: float
    updated_at: float
    summary: Summary


def listing(info: GameInfo) -> Listing:
    try:
        summary = msgspec.json.decode(info.summary, type=Summary)
    except msgspec.DecodeError:
        summary = Summary()  # a damaged game must still be listed, so that it can be erased
    return Listing(info.id, info.created_at, info.updated_at, summary)
