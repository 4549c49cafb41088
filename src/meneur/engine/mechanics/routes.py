"""Where exiles go, and which villages are neighbours. Villages are given by their place in the list."""

from collections.abc import Sequence

from meneur.engine.model.errors import Invalid, unknown
from meneur.engine.model.settings import EXILES, RouteTable

_CENTRE = 1


def destination(routes: str | RouteTable, names: Sequence[str], origin: int, exile: str) -> int:
    """Of the "captain"'s exile or the "council"'s, on a day when every village stays."""
    if isinstance(routes, dict):
        return names.index(routes[names[origin]][exile])
    if len(names) == 2 or routes == "ring":
        return (origin + (1 if exile == "captain" else -1)) % len(names)
    if origin != _CENTRE:
        return _CENTRE
    return 0 if exile == "captain" else 2


def are_neighbours(routes: str | RouteTable, names: Sequence[str], one: int, other: int) -> bool:
    ways = ((one, other), (other, one))
    return any(destination(routes, names, start, exile) == end for start, end in ways for exile in EXILES)


def check_routes(routes: str | RouteTable, names: Sequence[str]) -> None:
    if not isinstance(routes, dict):
        return
    if len(names) != len(routes):
        raise Invalid("error.routes.three")
    for name in routes:
        if name not in names:
            raise unknown("village", name, names)
