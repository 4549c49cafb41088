"""A season's figures. They are worked out once for each state of the club."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from meneur.club import seasons
from meneur.club.club import Club
from meneur.club.shapes import Member, Result, Season
from meneur.club.statistics import outcomes, records
from meneur.club.statistics.attendance import Turnout, attendance
from meneur.club.statistics.outcomes import DeckOutcomes, Outcomes
from meneur.club.statistics.ranking import Standing, ranking, side_chances
from meneur.club.statistics.records import Record

HONOURS = ("days_as_wolf", "first_to_die", "journeys", "right_guesses")  # each is a count in a `Record`
_MOST_KEPT = 8  # seasons of one club


@dataclass(frozen=True, slots=True)
class Honour:
    kind: str
    count: int
    names: Sequence[str]  # of all who have reached it


@dataclass(frozen=True, slots=True)
class Figures:
    """All that a season's link shows. It names no guest, and no game."""

    games: int
    attendance: Sequence[Turnout]  # the oldest first
    chances: Mapping[str, float]  # of winning, by the side dealt, as the ranking reckons them
    ranking: Sequence[Standing]
    honours: Sequence[Honour]
    outcomes: Outcomes  # each village of a game counts as one
    decks: Sequence[DeckOutcomes]
    villages: Mapping[str, Outcomes]

    @property
    def ranked(self) -> int:
        return sum(standing.rank is not None for standing in self.ranking)

    def standing(self, member: str) -> Standing | None:
        return next((standing for standing in self.ranking if standing.member == member), None)


@dataclass(frozen=True, slots=True)
class OwnLine:
    season: str  # its name, which is empty for all time
    standing: Standing
    ranked: int


_known: WeakKeyDictionary[Club, dict[tuple[str, str], Figures]] = WeakKeyDictionary()


def figures(club: Club, season: Season) -> Figures:
    known, dates = _known.setdefault(club, {}), (season.first, season.last)
    if (found := known.get(dates)) is None:
        if len(known) >= _MOST_KEPT:
            known.clear()
        found = known[dates] = _worked_out(club, seasons.results_of(club, season))
    return found


def own_line(club: Club, result_id: str, name: str) -> OwnLine | None:
    """For whoever had this name in that game. None for a guest, and for a game that does not count."""
    result = next((result for result in reversed(club.results) if result.id == result_id), None)
    member = result and next((person.member for person in result.people if person.name == name), None)
    if not (result and member):
        return None
    season = seasons.around(club, result.date)
    found = figures(club, season)
    standing = found.standing(member)
    return OwnLine(season.name, standing, found.ranked) if standing else None


def members_records(club: Club, results: Iterable[Result]) -> list[tuple[Member, Record]]:
    """Of those who took part in any, in alphabetical order."""
    parts: dict[str | None, list[records.Part]] = {}
    for result in results:
        for person in result.people:
            parts.setdefault(person.member, []).append((result, person))
    return [(each, records.record(parts[each.id])) for each in club.members.values() if each.id in parts]


def _worked_out(club: Club, results: Sequence[Result]) -> Figures:
    everyone, chances = members_records(club, results), side_chances(results)
    return Figures(
        len(results),
        attendance(club, results),
        chances,
        ranking(everyone, chances),
        list(_honours(everyone)),
        Outcomes.of(village for _, village in outcomes.finished(results)),
        outcomes.by_deck(results),
        outcomes.by_village(results),
    )


def _honours(everyone: Sequence[tuple[Member, Record]]) -> Iterator[Honour]:
    for kind in HONOURS:
        if most := max((getattr(record, kind) for _, record in everyone), default=0):
            yield Honour(
                kind, most, [each.name for each, record in everyone if getattr(record, kind) == most]
            )
