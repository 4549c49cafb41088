"""What a game keeps, and its form as plain JSON values. That form is stored, so it only ever grows."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, fields
from typing import Any, get_args

from meneur.engine.mechanics.amendments import amend, put_in_force
from meneur.engine.model import editions
from meneur.engine.model.commands import Command, Reply
from meneur.engine.model.events import Event
from meneur.engine.model.questions import Answer, Ballots, Hands, Pair, SecretBallots
from meneur.engine.model.setup import Setup
from meneur.engine.model.state import Hanging, Player, Today, Village, World
from meneur.engine.table import lay_out

Plain = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """The whole state between two rounds, or at the end."""

    state: Plain
    events: Sequence[Event]  # since the checkpoint before


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of the log."""

    command: Command | None  # None: the rules have changed, and the game goes on from its last checkpoint
    events: Sequence[Event]
    tokens: Sequence[int]  # each village's, afterwards
    kept: int  # how many of the earlier checkpoints still stand
    checkpoints: Sequence[Checkpoint] = ()
    edition: int = editions.LATEST  # of the rules that it was played by


def entry_to_plain(entry: Entry) -> Plain:
    return {
        "command": entry.command and _command_to_plain(entry.command),
        "events": [_event_to_plain(event) for event in entry.events],
        "tokens": list(entry.tokens),
        "kept": entry.kept,
        "checkpoints": [
            {"state": checkpoint.state, "events": [_event_to_plain(event) for event in checkpoint.events]}
            for checkpoint in entry.checkpoints
        ],
        "edition": entry.edition,
    }


def entry_from_plain(plain: Plain) -> Entry:
    return Entry(
        plain["command"] and _command_from_plain(plain["command"]),
        [Event(*event) for event in plain["events"]],
        plain["tokens"],
        plain["kept"],
        [
            Checkpoint(checkpoint["state"], [Event(*event) for event in checkpoint["events"]])
            for checkpoint in plain["checkpoints"]
        ],
        plain.get("edition", editions.FIRST),
    )


def _event_to_plain(event: Event) -> list[object]:
    return [event.kind, event.village, event.day, event.hour, event.audience, event.data]


_COMMANDS: dict[str, type[Command]] = {command.__name__.lower(): command for command in get_args(Command)}


def _command_to_plain(command: Command) -> Plain:
    plain = {field.name: getattr(command, field.name) for field in fields(command)}
    if isinstance(command, Reply):
        plain["answer"] = answer_to_plain(command.answer)
    return {"do": type(command).__name__.lower(), **plain}


def _command_from_plain(plain: Plain) -> Command:
    values = {name: value for name, value in plain.items() if name != "do"}
    if "answer" in values:
        values["answer"] = answer_from_plain(values["answer"])
    return _COMMANDS[plain["do"]](**values)


def answer_to_plain(answer: Answer) -> Any:
    match answer:
        case Pair(option, player):
            return {"option": option, "player": player}
        case Ballots(votes):
            plain = {"votes": {str(voter): answer_to_plain(choice) for voter, choice in votes.items()}}
            return {**plain, "secret": True} if isinstance(answer, SecretBallots) else plain
        case Hands(totals, captain):
            return {"totals": {str(player): total for player, total in totals.items()}, "captain": captain}
    return answer


def answer_from_plain(plain: Any) -> Any:
    match plain:
        case {"option": option, "player": player}:
            return Pair(option, player)
        case {"votes": votes}:
            kind = SecretBallots if plain.get("secret") else Ballots
            return kind({int(voter): answer_from_plain(choice) for voter, choice in votes.items()})
        case {"totals": totals}:
            return Hands({int(player): total for player, total in totals.items()}, plain.get("captain"))
    return plain


# Rebuilt from the set-up, or from the other fields; or of no use once a day is over.
_NOT_KEPT = ("world", "settings", "living", "tonight", "today", "hanging")


def freeze(world: World) -> Plain:
    villages = [
        {
            **{
                f.name: deepcopy(getattr(village, f.name)) for f in fields(Village) if f.name not in _NOT_KEPT
            },
            "today": asdict(village.today),
            "hanging": village.hanging and asdict(village.hanging),
        }
        for village in world.villages
    ]
    players = [asdict(player) for player in world.players.values()]
    settings = {"amended": deepcopy(world.amended), "pending": deepcopy(world.pending)}
    return {"players": players, "villages": villages, "edition": world.edition, **settings}


def thaw(setup: Setup, checkpoints: Sequence[Checkpoint]) -> World:
    """The world at the last of these checkpoints, or at the start if there is none."""
    world = lay_out(setup, narrated=True)
    if not checkpoints:
        return world
    state = checkpoints[-1].state
    world.edition = state.get("edition", editions.FIRST)
    put_in_force(world, state.get("amended", {}))
    amend(world, state.get("pending", {}))
    world.events = [event for checkpoint in checkpoints for event in checkpoint.events]
    world.players = {plain["id"]: Player(**_as_fields(Player, plain)) for plain in state["players"]}
    for village, plain in zip(world.villages, state["villages"], strict=True):
        for name, value in _as_fields(Village, plain).items():
            setattr(village, name, value)
        village.today = Today(**_as_fields(Today, plain["today"]))
        village.hanging = plain["hanging"] and Hanging(**_as_fields(Hanging, plain["hanging"]))
        village.count_living()
    return world


def _as_fields(kind: Any, plain: Mapping[str, Any]) -> Plain:
    """JSON has made lists of tuples. A field that `plain` lacks keeps its default."""
    return {
        field.name: (tuple if isinstance(field.default, tuple) else deepcopy)(plain[field.name])
        for field in fields(kind)
        if field.name in plain
    }
