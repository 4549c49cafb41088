"""Scenario files: a table, the answers given, and what should follow. docs/scenarios.md has the format."""

from meneur.scenario.faults import Fault, Malformed
from meneur.scenario.playing import Played, play
from meneur.scenario.reading import read_scenario
from meneur.scenario.script import Scenario
from meneur.scenario.writing import write_table

__all__ = ["Fault", "Malformed", "Played", "Scenario", "play", "read_scenario", "write_table"]
