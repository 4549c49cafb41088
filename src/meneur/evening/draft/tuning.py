"""What an organiser has told the gauge. None of it changes the game."""

from dataclasses import dataclass

from meneur.engine.catalogue import CARDS
from meneur.engine.model.errors import Invalid, unknown
from meneur.evening.limits import LONGEST_DAY

_CLASSIC_DAY, _CLUB_DAY = 10, 25  # a club's three hours are about seven nights


@dataclass(frozen=True, slots=True)
class Tuning:
    pinned: tuple[str, ...] = ()  # cards that the search for a fairer deck leaves as they are
    owned_only: bool = True  # it adds only what the club owns, once that has been said
    day_minutes: int | None = None  # for a night and its day; None is the usual for the preset

    def check(self) -> None:
        for card in self.pinned:
            if card not in CARDS:
                raise unknown("card", card, CARDS)
        if self.day_minutes is not None and not 1 <= self.day_minutes <= LONGEST_DAY:
            raise Invalid("draft.error.day_minutes", most=LONGEST_DAY)

    def minutes_a_day(self, preset: str) -> int:
        return self.day_minutes or (_CLUB_DAY if preset == "multivillage" else _CLASSIC_DAY)
