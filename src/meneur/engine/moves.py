"""A command that stands, with what is needed to describe it and to play it again."""

from __future__ import annotations

from dataclasses import dataclass

from meneur.engine.flow.night import wakers
from meneur.engine.mechanics.asking import ids
from meneur.engine.model import editions
from meneur.engine.model.commands import Amend, Convoy, Correction, Reply, Stop
from meneur.engine.model.questions import Question
from meneur.engine.model.state import Village
from meneur.engine.offers import open_offers

Play = Reply | Correction | Convoy | Stop | Amend

# What a correction tells a player is no part of what his call shows him.
_TOLD_BY_CORRECTIONS = ("card_changed", "card_recorded", "side_changed")


@dataclass(frozen=True, slots=True)
class Situation:
    """A question of the night. An answer holds again only where all of this is the same."""

    place: int  # of its call, in the order of the night
    kind: str
    asked: tuple[int, ...]  # who decides, or is shown something
    knowing: frozenset[str]  # what they have been told during this call
    offers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Detour:
    """Where a night stands after this move, once its GM has gone back to an earlier call."""

    waiting: tuple[Move, ...] = ()  # to be played again
    lost: tuple[Move, ...] = ()
    replayed: bool = False  # this move was played again, in the wake of the one before
    replaced: tuple[Move, ...] = ()  # if this move is the going back: the village's moves that it upset


@dataclass(frozen=True, slots=True)
class Move:
    command: Play
    entry: int  # its place in the log
    day: int
    villages: tuple[int, ...]  # those that it was aimed at, its own first
    asked: str  # the kind of the question that was open there
    call: str | None
    shown: bool  # it told players something
    edition: int = editions.LATEST
    killed: tuple[int, ...] = ()
    at_cue: bool = False
    situation: Situation | None = None  # at night only
    detour: Detour | None = None

    def is_by(self, village: int) -> bool:
        return isinstance(self.command, Reply | Correction) and self.command.village == village

    def corrects(self, *kinds: str) -> bool:
        return isinstance(self.command, Correction) and self.command.kind in kinds

    @property
    def is_answer(self) -> bool:
        """Whether it closed the open question, as no correction but `skip` does."""
        return isinstance(self.command, Reply) or self.corrects("skip")

    @property
    def goes_back(self) -> bool:
        return self.corrects("go_back")

    @property
    def is_replayed(self) -> bool:
        return self.detour is not None and self.detour.replayed

    @property
    def matters(self) -> bool:
        """Whether anything is lost with it, as nothing is with a cue that was passed."""
        return not (self.is_answer and self.at_cue) and isinstance(self.command, Reply | Correction)


def situation(village: Village, question: Question | None) -> Situation | None:
    if question is None or village.hour != "night":
        return None
    place, asked = village.tonight.place, list(question.deciders)
    if question.about is not None:
        asked.append(question.about)
    if question.kind == "call":
        asked = ids(wakers(village, village.world.book.night[place]))
    knowing = set()
    for event in reversed(village.world.events) if asked else ():
        if event.village != village.index or event.kind in _TOLD_BY_CORRECTIONS:
            continue
        if event.kind in ("called", "night_fell"):
            break
        if event.audience and not set(asked).isdisjoint(event.audience):
            knowing.add(f"{event.kind} {event.data}")
    offers = tuple(offer.key for offer in open_offers(village, question))
    return Situation(place, question.kind, tuple(asked), frozenset(knowing), offers)
