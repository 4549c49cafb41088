"""The console before the deal: all who are here, to be tapped as they sit."""

from dataclasses import dataclass

from markupsafe import Markup

from meneur.evening.views import Seating
from meneur.text.sorting import alphabetical
from meneur.web.presenters.console.console import Console


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    seat: int | None  # counted from 1, if this GM has tapped him
    elsewhere: str | None  # the village whose GM has


def draw(console: Console, seating: Seating) -> Markup:
    """Nobody leaves the list when he is tapped: it would shift under the fingers of every GM."""
    own, villages = console.own.village, console.screen.village_names
    tapped = [[name for name in circle if name in seating.sat] for circle in seating.circles]
    circle = tapped[own] if tapped else []
    homes = {name: villages[at] for at, names in enumerate(tapped) if at != own for name in names}
    people = [
        Person(name, circle.index(name) + 1 if name in circle else None, homes.get(name))
        for name in sorted((name for each in seating.circles for name in each), key=alphabetical)
    ]
    last = next((name for name in reversed(seating.sat) if name in circle), None)
    seats = len(seating.circles[own]) if tapped else 0
    return console.render("draft", people=people, circle=circle, last=last, seats=seats)
