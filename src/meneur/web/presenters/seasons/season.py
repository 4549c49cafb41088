"""A season's page. Its lists are cut short unless asked, so that it is as light for 500 members as for 50."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from meneur.club.club import Club
from meneur.club.shapes import Season
from meneur.club.statistics.attendance import Turnout
from meneur.club.statistics.figures import figures
from meneur.club.statistics.ranking import AVERAGE_GAMES
from meneur.text import Wording
from meneur.web.presenters.seasons.common import helpers

_SHOWN = {"ranking": 50, "evenings": 52, "decks": 8, "villages": 8, "names": 4}
_FEWEST_SLOTS = 8  # or a first evening would be one slab
_TALLEST = 86  # which leaves room for a number above it


@dataclass(frozen=True, slots=True)
class Column:
    """One evening of the chart, in percent of its width and height."""

    turnout: Turnout
    left: float
    width: float
    members: float
    guests: float


def shown(club: Club, season: Season, say: Wording, *, in_full: bool) -> dict[str, Any]:
    """For the organiser and for whoever has the season's link alike."""
    found = figures(club, season)
    most = dict.fromkeys(_SHOWN) if in_full else _SHOWN
    evenings = found.attendance if in_full else found.attendance[-_SHOWN["evenings"] :]
    return {
        "season": season,
        "figures": found,
        "most": most,
        "query": {"all": 1} if in_full else {},
        "average_games": AVERAGE_GAMES,
        "chances": {side: round(100 * chance) for side, chance in found.chances.items()},
        "columns": _columns(evenings),
        **helpers(say),
    }


def _columns(evenings: Sequence[Turnout]) -> list[Column]:
    slot = 100 / max(_FEWEST_SLOTS, len(evenings))
    each = _TALLEST / max(1, max((evening.people for evening in evenings), default=0))
    return [
        Column(evening, slot * (at + 0.1), slot * 0.8, each * evening.members, each * evening.guests)
        for at, evening in enumerate(evenings)
    ]
