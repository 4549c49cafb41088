"""How many came on each evening. Whoever played several of its games counts once."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from meneur.club.club import Club
from meneur.club.shapes import Result
from meneur.setup.matching import alike
from meneur.setup.rosters.vocabulary import spelling, words


@dataclass(frozen=True, slots=True)
class Turnout:
    day: str
    games: int
    members: int
    guests: int

    @property
    def people(self) -> int:
        return self.members + self.guests


def attendance(club: Club, results: Iterable[Result]) -> list[Turnout]:
    """The oldest first. A guest is known by his name. The erased have none, but were there."""
    days: dict[str, list[Result]] = {}
    for result in results:
        days.setdefault(result.date, []).append(result)
    bearers: dict[str, list[str]] = {}
    for name, member in club.spellings:
        bearers.setdefault(spelling(name), []).append(member)
    names = {member.id: words(member.name) for member in club.members.values()}

    def guests_of(game: Result, came: set[str]) -> Iterator[str]:
        """Less those who, until somebody says otherwise, may be a member of the evening's other games."""
        others = came.difference(person.member for person in game.people)
        for guest in (person for person in game.people if not person.member):
            name, maybe = spelling(guest.name), list[str]()
            if name and not guest.confirmed:
                maybe = bearers.get(name) or alike(
                    words(name), {each: names[each] for each in sorted(others)}
                )
            if member := next((member for member in maybe if member in others), None):
                others.remove(member)
            else:
                yield name

    turnouts = []
    for day, games in sorted(days.items()):
        came = {person.member for game in games for person in game.people if person.member}
        guests = Counter[str]()
        for game in games:
            guests |= Counter(guests_of(game, came))
        turnouts.append(Turnout(day, len(games), len(came), guests.total()))
    return turnouts
