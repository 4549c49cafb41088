"""Every scenario file in the repository holds."""

import re
from pathlib import Path

import pytest

from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.scenario import read_scenario
from tests.support.scenarios import holds

ROOT = Path(__file__).parents[2]
FILES = sorted([*Path(__file__).with_name("cases").rglob("*.yaml"), *(ROOT / "examples").glob("*.yaml")])


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_file_holds(path):
    holds(path.read_text(encoding="utf-8"))


def test_the_manuals_example_holds():
    manual = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
    example = re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1]
    assert len(holds(example).reports) == 2


def test_every_card_and_building_is_in_some_file():
    setups = [read_scenario(path.read_bytes()).setup for path in FILES]
    seats = [seat for setup in setups for village in setup.villages for seat in village.seats]
    assert {*CARDS, *BUILDINGS} - {word for seat in seats for word in (seat.card, seat.building)} == set()
