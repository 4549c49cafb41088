"""Scenario files: a table, the answers given, and what should follow. docs/scenarios.md has the format."""

from meneur.scenario.exporting import write_game
from meneur.scenario.faults import Fault, Malformed, Place
from meneur.scenario.parsing import MOST_BYTES
from meneur.scenario.playing import Played, play
from meneur.scenario.reading import read_scenario
from meneur.scenario.script import Scenario
from meneur.scenario.telling import tell
from meneur.scenario.writing import write_table

__all__ = [
    "MOST_BYTES",
    "Fault",
    "Malformed",
    "Place",
    "Played",
    "Scenario",
    "play",
    "read_scenario",
    "tell",
    "write_game",
    "write_table",
]
