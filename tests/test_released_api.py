"""A program written against the first release keeps working. Never make `pins/released/` again."""

import importlib
import json
import re
from pathlib import Path

import pytest

from meneur.cli import app
from tests.support import offered
from tests.test_public_api import json_api

RELEASED = Path(__file__).with_name("pins") / "released"
NAMES = json.loads((RELEASED / "python.json").read_text(encoding="utf-8"))
REQUIRED = f" ({offered.REQUIRED})"


def released_schema():
    return json.loads((RELEASED / "openapi.json").read_text(encoding="utf-8"))


def test_each_python_name_takes_the_same_calls():
    broken = {
        path: offered.broken_calls(then, now)
        for path, then in NAMES.items()
        if (now := offered.python_name(path)) != then
    }
    assert {path: parameters for path, parameters in broken.items() if parameters} == {}


@pytest.mark.parametrize("package", ["meneur", "meneur.bots", "meneur.setup", "meneur.scenario"])
def test_each_package_exports_all_that_it_did(package):
    then = {found[1] for path in NAMES if (found := re.fullmatch(rf"{package}:(\w+)", path))}
    assert then
    assert then <= set(importlib.import_module(package).__all__)


def test_the_command_line_takes_all_that_it_did_and_needs_no_more():
    then = set((RELEASED / "cli.txt").read_text(encoding="utf-8").splitlines())
    now = offered.command_line(app)
    assert sorted(line for line in then - now if not line.endswith(REQUIRED)) == []
    demands = (line for line in now - then if line.endswith(REQUIRED))
    assert sorted(line for line in demands if " ".join(line.split()[:2]) in then) == []


def broken_requests(old_schema, new_schema):
    then, now = offered.json_api(old_schema), offered.json_api(new_schema)

    def is_demand(line):
        return " takes " in line and line.endswith(REQUIRED)

    lost = (line for line in then - now if not is_demand(line))
    demanded = (line for line in now - then if is_demand(line) and line.rpartition(".")[0] in then)
    return sorted([*lost, *demanded])


def test_the_json_api_has_every_route_field_and_value_that_it_had_and_needs_no_more():
    assert broken_requests(released_schema(), json.loads(json_api())) == []


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda paths, _: paths.pop("/api/v1/console/undo"), "/console/undo"),
        (lambda _, shapes: shapes["Hand"]["properties"].pop("wolf"), "hand.wolf"),
        (lambda _, shapes: shapes["TimerSet"]["properties"]["action"]["enum"].remove("more"), "'more'"),
        (lambda _, shapes: shapes["Corrected"]["required"].append("player"), "body.player"),
    ],
    ids=["a route", "a field", "a value", "a new demand"],
)
def test_a_break_in_the_schema_is_seen(change, named):
    schema = released_schema()
    change(schema["paths"], schema["components"]["schemas"])
    broken = broken_requests(released_schema(), schema)
    assert broken
    assert all(named in line for line in broken)


def test_a_break_in_a_signature_is_seen():
    then = offered.python_name("meneur.bots:speak")
    view, claims, rng = then
    assert offered.broken_calls(then, [*then, ["mood", "keyword_only", "None"]]) == []
    assert offered.broken_calls(then, [*then, ["mood", "keyword_only", offered.REQUIRED]]) == ["mood"]
    assert offered.broken_calls(then, [view, rng, claims]) == ["claims", "rng"]
