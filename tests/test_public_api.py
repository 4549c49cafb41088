"""What is promised for good: the Python names with their signatures, and the JSON API's schema.

After an addition, write the pins again, and read their diff: python -m tests.test_public_api
"""

import dataclasses
import inspect
import json
import re
from pathlib import Path

import pytest

import meneur
from meneur.hosting.evenings import Evenings
from meneur.web.app import create_app
from meneur.web.config import Config

PINS = Path(__file__).with_name("pins")


def python_api():
    lines = []
    for name in meneur.__all__:
        kind = getattr(meneur, name)
        lines.append(f"{name}{inspect.signature(kind)}")
        fields = {field.name for field in dataclasses.fields(kind)} if dataclasses.is_dataclass(kind) else ()
        for member, value in sorted(vars(kind).items()):
            if isinstance(value, property):
                lines.append(f"{name}.{member}{str(inspect.signature(value.fget)).removeprefix('(self)')}")
            elif not member.startswith("_") and member not in fields:
                lines.append(f"{name}.{member}{inspect.signature(getattr(kind, member))}")
    # Where a type is defined is no promise, and depends on the version of Python.
    return "".join(re.sub(r"\b(?:[a-z_]+\.)+(?=[A-Z])", "", line) + "\n" for line in lines)


def json_api():
    schema = create_app(Evenings(None), Config(b"key")).openapi()
    del schema["info"]["version"]
    return json.dumps(schema, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


DESCRIPTIONS = {"python.txt": python_api, "openapi.json": json_api}


@pytest.mark.parametrize("pin", DESCRIPTIONS)
def test_the_api_is_as_it_was_pinned(pin):
    assert DESCRIPTIONS[pin]().splitlines() == (PINS / pin).read_text(encoding="utf-8").splitlines()


def test_the_manual_names_all_that_is_exported():
    manual = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in meneur.__all__ if f"`{name}`" not in manual] == []


if __name__ == "__main__":
    for pin, describe in DESCRIPTIONS.items():
        (PINS / pin).write_text(describe(), encoding="utf-8", newline="\n")
