"""A phase's `expect`: reading it, and holding it against the report."""

from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any

from meneur.engine.model.errors import unknown
from meneur.scenario.faults import Fault, Place, shorten
from meneur.scenario.nodes import Node, Scalar, as_entries, as_fields, as_list, as_text, is_null
from meneur.scenario.report import Report
from meneur.scenario.script import Expectation
from meneur.scenario.writing import inline

_PARTIAL = ("roles", "seats", "captain", "potions", "outcome")  # only the keys named are compared
_BY_VILLAGE = ("seats", "captain", "potions", "outcome", "waiting")

Reader = Callable[[Node, str], object]


def read_expectations(node: Node | None, names: Container[str]) -> list[Expectation]:
    def name_or_nobody(node: Node, field: str) -> str | None:
        return None if is_null(node, names) else as_text(node, field)

    readers: dict[str, Reader] = {
        "phase": as_text,
        **dict.fromkeys(("wolves", "charmed", "growls", "winners"), _words),
        **dict.fromkeys(("dead", "roles", "buildings", "outcome", "waiting"), _mapping_of(as_text)),
        **dict.fromkeys(("seats", "potions"), _mapping_of(_words)),
        "captain": _mapping_of(name_or_nobody),
        "learned": _mapping_of(_mapping_of(_lesson)),
    }
    return [
        Expectation(value.line, field, readers[field](value, field))
        for field, value in as_fields(node, "expect", list(Report.__annotations__)).items()
    ]


def _words(node: Node, field: str) -> list[str]:
    return [as_text(item, field) for item in as_list(node, field)]


def _lesson(node: Node, field: str) -> str | bool:
    return node.value if isinstance(node, Scalar) and isinstance(node.value, bool) else as_text(node, field)


def _mapping_of(read: Reader) -> Reader:
    return lambda node, field: {
        as_text(key, field): read(value, field) for key, value in as_entries(node, field)
    }


def unmet(expectation: Expectation, report: Report) -> Fault | None:
    """The first way in which the report departs from it, if any."""
    fields: Mapping[str, Any] = report
    return next(_departures(expectation, fields[expectation.field], report), None)


def _departures(expectation: Expectation, found: Any, report: Report) -> Iterator[Fault]:
    field, expected = expectation.field, expectation.value
    if not isinstance(expected, dict):
        if not _same(field, expected, found):
            yield _differs(Place(expectation.line, report["phase"]), field, expected, found)
        return
    by_village = field in _BY_VILLAGE
    known = report["outcome"] if by_village else report["roles"]
    for key in expected if field in _PARTIAL else {**expected, **found}:
        place = Place(expectation.line, report["phase"], key if by_village else None)
        if key not in known:
            refusal = unknown("village" if by_village else "player", key, known)
            yield Fault(
                refusal.key, Place(place.line, place.phase, step=f"expect: {field}"), **refusal.values
            )
        elif not _same(field, expected.get(key), found.get(key)):
            wanted, actual = ({key: side[key]} if key in side else {} for side in (expected, found))
            yield _differs(place, field, wanted, actual)


def _same(field: str, expected: object, found: object) -> bool:
    if isinstance(expected, list) and isinstance(found, list) and field != "seats":
        return sorted(expected) == sorted(found)
    return expected == found


def _differs(place: Place, field: str, expected: object, found: object) -> Fault:
    return Fault(
        "scenario.unexpected", place, field=field, expected=shorten(inline(expected)), found=inline(found)
    )
