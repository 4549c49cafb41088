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


def as_table(routes: str | RouteTable, names: Sequence[str]) -> RouteTable:
    return {
        name: {exile: names[destination(routes, names, origin, exile)] for exile in EXILES}
        for origin, name in enumerate(names)
    }


def redirected(
    routes: str | RouteTable, names: Sequence[str], origin: str, exile: str, to: str
) -> str | RouteTable:
    """The routes with one arrow turned, by their usual name if they have one."""
    table = as_table(routes, names)
    table[origin][exile] = to
    return next((word for word in ("hub", "ring") if as_table(word, names) == table), table)


def for_villages(table: RouteTable, names: Sequence[str]) -> RouteTable:
    """The same routes between as many villages: by name if these are its names, and else by place."""
    if set(table) == set(names):
        return as_table(table, names)
    new = dict(zip(table, names, strict=True))
    return {new[start]: {exile: new[end] for exile, end in ways.items()} for start, ways in table.items()}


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
