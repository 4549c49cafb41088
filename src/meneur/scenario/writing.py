"""Writing scenario files: YAML laid out as a person would, or JSON."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from meneur.engine.catalogue import BUILDINGS
from meneur.engine.model.setup import Setup, VillageSetup

WIDTH = 100

_PLAIN = re.compile(r"[^\W\d_](?:[\w.'’ ()-]*[\w.)])?")
# YAML 1.1's words are quoted too, for the programs that still read it.
_RESERVED = ("null", "true", "false", "yes", "no", "on", "off", "y", "n")
# JSON lets these stand in a string, but YAML or a terminal would not take them as they are.
_UNPRINTABLE = re.compile("[\x7f-\xa0\u2028-\u202f\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]")


def write_table(setup: Setup, as_json: bool = False) -> str:
    """A scenario with no `play`."""
    return write(table_of(setup), as_json=as_json)


def table_of(setup: Setup) -> dict[str, Any]:
    club_cards = {
        design.id: {field: value for field, value in asdict(design).items() if value and field != "id"}
        for design in setup.club_cards
    }
    return _filled(
        rules=setup.rules,
        settings=dict(setup.settings),
        seed=setup.seed,
        club_cards=club_cards,
        villages={village.name: _village(village) for village in setup.villages},
    )


def _village(village: VillageSetup) -> dict[str, Any]:
    buildings: dict[str, Any] = {}
    for name, building in BUILDINGS.items():
        holders: list[str | None] = [seat.name for seat in village.seats if seat.building == name]
        holders += [None] * village.empty_buildings.count(name)
        if holders:
            buildings[name] = holders[0] if building.unique and len(holders) == 1 else holders
    return _filled(
        players={seat.name: seat.card for seat in village.seats},
        buildings=buildings,
        spare=list(village.spare),
        stage=list(village.stage),
        group=list(village.group),
    )


def _filled(**fields: object) -> dict[str, Any]:
    return {field: value for field, value in fields.items() if value}


def write(document: Mapping[str, Any], *, as_json: bool = False) -> str:
    return (_json(document) if as_json else "\n".join(_block(document, ""))) + "\n"


def _block(value: Mapping[str, Any] | list[Any], indent: str) -> Iterator[str]:
    """Each entry on a line of its own, with its value beside it if that fits."""
    if isinstance(value, list):
        for item in value:
            first, *rest = _block(item, f"{indent}  ") if isinstance(item, dict) else [inline(item)]
            yield from (f"{indent}- {first.lstrip(' ')}", *rest)
        return
    for key, item in value.items():
        line = f"{indent}{inline(key)}: {inline(item)}"
        unfolds = len(line) > WIDTH or (not indent and key in ("villages", "play"))
        if unfolds and item and isinstance(item, dict | list):
            yield f"{indent}{inline(key)}:"
            yield from _block(item, f"{indent}  ")
        else:
            yield line


def inline(value: object) -> str:
    """A value in YAML's one-line style."""
    match value:
        case dict():
            return f"{{{', '.join(f'{inline(key)}: {inline(item)}' for key, item in value.items())}}}"
        case list():
            # In a list, a mapping of one entry needs no braces: that is how steps are written.
            items = (inline(item)[1:-1] if _is_pair(item) else inline(item) for item in value)
            return f"[{', '.join(items)}]"
        case str() if _PLAIN.fullmatch(value) and value.lower() not in _RESERVED:
            return value
        case _:
            return _json(value)


def _is_pair(value: object) -> bool:
    return isinstance(value, dict) and len(value) == 1


def _json(value: object) -> str:
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
