"""How a game stands after a phase. Other programs rely on these fields."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from meneur.engine.model.events import Event
from meneur.engine.model.state import World

# For each event that teaches a player something of another, where its data keeps the lesson.
_LESSONS = {"saw": "card", "saw_side": "option", "sniffed": "answer", "confessed": "card"}


class Report(TypedDict):
    phase: str
    dead: dict[str, str]
    roles: dict[str, str]
    wolves: list[str]
    charmed: list[str]
    buildings: dict[str, str]
    seats: dict[str, list[str]]
    captain: dict[str, str | None]
    potions: dict[str, list[str]]
    growls: list[str]
    learned: dict[str, dict[str, str | bool]]
    outcome: dict[str, str]
    winners: list[str]
    waiting: dict[str, str]


def report(world: World, phase: str, events: Sequence[Event], waiting: Mapping[str, str]) -> Report:
    """`events` are those of this phase alone."""
    players, villages = world.players, world.villages
    living = [player for village in villages for player in village.living]
    captains = {village.name: village.resident(village.captain) for village in villages}
    return Report(
        phase=phase,
        dead={player.name: player.cause for player in players.values() if player.cause},
        roles={player.name: player.card for player in players.values()},
        wolves=[player.name for player in living if player.wolf],
        charmed=[player.name for player in living if player.charmed_by],
        buildings={player.name: player.building for player in living if player.building},
        seats={village.name: [player.name for player in village.living] for village in villages},
        captain={village: captain.name if captain else None for village, captain in captains.items()},
        potions={village.name: list(village.potions) for village in villages},
        growls=[villages[event.village].name for event in events if event.kind == "growled"],
        learned=_learned(world, events),
        outcome={village.name: village.outcome for village in villages},
        winners=[players[winner].name for village in villages for winner in village.winners],
        waiting=dict(waiting),
    )


def _learned(world: World, events: Sequence[Event]) -> dict[str, dict[str, str | bool]]:
    learned: dict[str, dict[str, str | bool]] = {}
    for event in events:
        if event.kind in _LESSONS:
            learner, subject = (world.players[event.data[key]].name for key in ("player", "target"))
            learned.setdefault(learner, {})[subject] = event.data[_LESSONS[event.kind]]
    return learned
