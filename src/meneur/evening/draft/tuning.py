"""What an organiser has told the gauge. None of it changes the game."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tuning:
    pinned: tuple[str, ...] = ()  # cards that the search for a fairer deck leaves as they are
    owned_only: bool = True  # it adds only what the club owns, once that has been said
    day_minutes: int | None = None  # for a night and its day; None is the usual for the preset
