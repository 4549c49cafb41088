"""What goes on in a village, in the words that its phones and its screen share. All of it is public."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from meneur.engine.model.events import Event
from meneur.engine.model.state import PLAYING
from meneur.engine.views import VillageView
from meneur.evening.views import Awaited, Chair, Square
from meneur.text import Narrator

FEW_LATE = 3  # so few are named


@dataclass(frozen=True, slots=True)
class Count:
    """How far the village is with something that everyone is asked."""

    done: Sequence[int]
    expected: int
    sentence: str  # empty if nobody has answered
    asides: Sequence[str]  # whom it waits for, and who wants a pause


def doing(narrator: Narrator, village: VillageView) -> str:
    """Nothing at night, or while a secret question is open."""
    if village.outcome != PLAYING:
        return narrator.outcome(village.outcome, village.on_points)
    return narrator.question(village.step.kind) if village.step else ""


def news(narrator: Narrator, chronicle: Sequence[Event], most: int) -> list[str]:
    """The last sentences of the chronicle, oldest first."""
    sentences = (narrator.event(event) for event in reversed(chronicle))
    return list(islice(filter(None, sentences), most))[::-1]


def count(narrator: Narrator, village: VillageView, square: Square, bots: Sequence[int]) -> Count | None:
    say, step = narrator.wording, village.step
    people = [seat.id for seat in village.seats if seat.alive and seat.id not in bots]
    asides = [say("screen.count.paused")] if square.paused else waiting_for(narrator, square.awaited)
    if square.pause_wanted_by and not square.paused:
        asides.append(
            say("screen.count.pause", count=len(square.pause_wanted_by), needed=len(people) // 2 + 1)
        )
    if step and square.voted:
        voters = len(step.deciders)
        return Count(
            square.voted, voters, say("screen.count.voted", count=len(square.voted), of=voters), asides
        )
    if square.ready:
        ready = say("screen.count.ready", count=len(square.ready), of=len(people))
        return Count(square.ready, len(people), ready, asides)
    return Count((), 0, "", asides) if asides else None


def waiting_for(narrator: Narrator, awaited: Awaited | None) -> list[str]:
    if awaited is None:
        return []
    say = narrator.wording
    said = [say("screen.count.stalled")] if awaited.stalled else []
    if awaited.everyone:
        said.append(say("screen.count.everyone"))
    if 0 < len(awaited.players) <= FEW_LATE:
        said.append(say("screen.count.late", players=narrator.players(awaited.players)))
    elif awaited.players and not awaited.stalled:
        said.append(say("screen.count.many_late", count=len(awaited.players)))
    return said + [
        say("screen.count.village", village=narrator.villages[index]) for index in awaited.villages
    ]


def bots_among(chairs: Sequence[Chair]) -> list[int]:
    return [chair.player for chair in chairs if chair.held_by == "bot" and chair.player is not None]
