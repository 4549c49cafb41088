"""Checking a move from outside: its shape, and that its checkpoints are states that a game could be in."""

from dataclasses import fields
from typing import Annotated, Any, get_args, get_type_hints

import msgspec

from meneur.engine.catalogue import BUILDINGS
from meneur.engine.log import Entry, entry_from_plain, thaw
from meneur.engine.model.commands import Command
from meneur.engine.model.events import Event
from meneur.engine.model.settings import Settings
from meneur.engine.model.setup import Setup
from meneur.engine.model.state import Hour, Player, Village, World
from meneur.engine.table import MOST_SEATS, MOST_VILLAGES

LONGEST_NAME = 200
MOST_PLAYERS = MOST_VILLAGES * MOST_SEATS * 2
MOST_DAYS = 1_000

_Count = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
_Event = tuple[
    str, _Count, Annotated[int, msgspec.Meta(ge=0, le=MOST_DAYS)], Hour, list[int] | None, dict[str, Any]
]


def _shape_of(kind: type, *but: str) -> Any:
    """The types of a dataclass's fields. Any may be missing, as in a file of an earlier version."""
    hints = get_type_hints(kind, localns={"Settings": Settings, "World": World})
    names = [field.name for field in fields(kind) if field.name not in but]
    return msgspec.defstruct(kind.__name__, [(name, hints[name], None) for name in names])


# An answer's shape depends on its question: the game checks it.
_COMMANDS = {command.__name__.lower(): _shape_of(command, "answer") for command in get_args(Command)}
_State: Any = msgspec.defstruct(
    "State",
    [
        ("players", Annotated[list[Player], msgspec.Meta(max_length=MOST_PLAYERS)]),
        ("villages", list[_shape_of(Village, "world", "settings", "living")]),  # type: ignore[misc]
    ],
)


class _Checkpoint(msgspec.Struct):
    state: _State
    events: list[_Event]


class _Entry(msgspec.Struct):
    command: dict[str, Any] | None
    events: list[_Event]
    tokens: list[_Count]
    kept: _Count
    checkpoints: list[_Checkpoint]


def require(condition: object) -> None:
    if not condition:
        raise ValueError


def checked_entry(plain: dict[str, Any], setup: Setup) -> Entry:
    shaped = msgspec.convert(plain, _Entry)
    require(len(shaped.tokens) == len(setup.villages))
    if shaped.command is not None:
        msgspec.convert(shaped.command, _COMMANDS[shaped.command["do"]])
    entry = entry_from_plain(plain)
    for checkpoint in entry.checkpoints:
        _check_world(thaw(setup, [checkpoint]), len(checkpoint.state["players"]), setup)
    return entry


def _check_world(world: World, listed: int, setup: Setup) -> None:
    """Every id is somebody's, every name is a card's or a building's, and nobody sits in two places."""
    ids, cards, places = set(world.players), set(world.book.cards), set(range(len(world.villages)))
    require(len(ids) == listed and ids >= set(range(sum(len(table.seats) for table in setup.villages))))
    seated = [seat for village in world.villages for seat in village.seats]
    require(len(seated) == len(set(seated)))
    for player in world.players.values():
        require(player.id >= 0 and player.village in places and 0 < len(player.name.strip()) <= LONGEST_NAME)
        require({player.card, player.power} <= cards and player.shown in {None, *cards})
        require(player.building in (None, *BUILDINGS) and {player.lover, *player.charmed_by} <= {None, *ids})
        require(not player.alive or player.id in world.villages[player.village].seats)
    for index, (village, table) in enumerate(zip(world.villages, setup.villages, strict=True)):
        today = village.today
        require((village.index, village.name) == (index, table.name) and 0 <= village.day <= MOST_DAYS)
        require(all(player.village == index for player in village.living))
        require({*village.deck, *village.spare, *village.stage, *village.borrowed} <= cards)
        require(set(village.houses) <= set(BUILDINGS) and set(village.potions) <= {"life", "death"})
        origins = [origin for sources in village.origins.values() for origin in sources]
        require({*village.others_in_play, *origins, today.desert_to} <= {None, *places})
        named = [*village.group, *village.winners, *village.dying, *village.barred_tomorrow, village.captain]
        named += [*today.marks, *today.barred, *today.rebels, *today.newcomers, *today.to_hand_over]
        require(
            {*named, village.unveiled, today.expelled, today.captain_exile, today.council_exile}
            <= {None, *ids}
        )
    for event in world.events:
        _check_event(event, ids, cards, places)


def _check_event(event: Event, ids: set[int], cards: set[str], places: set[int]) -> None:
    data = event.data
    named = [*(event.audience or ()), *data.get("players", ()), *(pair[0] for pair in data.get("totals", ()))]
    named += [data[key] for key in ("player", "target") if data.get(key) is not None]
    there = [event.village, data.get("village", 0)]
    require(all(type(number) is int for number in (*named, *there)))
    require(set(named) <= ids and set(there) <= places and data.get("card") in {None, *cards})
