"""What goes on in a village, in the words that its phones and its screen share. All of it is public."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from meneur.engine.model.events import Event
from meneur.engine.model.state import PLAYING
from meneur.engine.views import VillageView
from meneur.evening.views import Chair, Square
from meneur.text import Narrator

FEW_LATE = 3  # so few are named, since the game does not begin without them


@dataclass(frozen=True, slots=True)
class Count:
    """How far the village is with something that everyone is asked."""

    done: Sequence[int]
    expected: int
    sentence: str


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
    if square.paused:
        return Count((), 0, say("screen.count.paused"))
    if wanted := len(square.pause_wanted_by):
        return Count((), 0, say("screen.count.pause", count=wanted, needed=len(people) // 2 + 1))
    if step and square.voted:
        voters = len(step.deciders)
        return Count(square.voted, voters, say("screen.count.voted", count=len(square.voted), of=voters))
    if not square.ready:
        return None
    late = [player for player in people if player not in square.ready]
    if step and step.kind == "welcome" and 0 < len(late) <= FEW_LATE:
        return Count(square.ready, len(people), say("screen.count.late", players=narrator.players(late)))
    return Count(
        square.ready, len(people), say("screen.count.ready", count=len(square.ready), of=len(people))
    )


def bots_among(chairs: Sequence[Chair]) -> list[int]:
    return [chair.player for chair in chairs if chair.held_by == "bot" and chair.player is not None]
