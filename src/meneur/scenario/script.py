"""A scenario once it has been read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from meneur.engine.kinds import KINDS, kinds_of
from meneur.engine.model.setup import Setup
from meneur.scenario.nodes import Node

# What a step of a file may name. Day powers all answer the debate, and are used in the order written.
STEP_KINDS = kinds_of("decision", "day_power")


@dataclass(frozen=True, slots=True)
class WrittenStep:
    line: int
    kind: str
    answer: Node  # what it means depends on the question that takes it
    refused: bool = False

    @property
    def answers(self) -> str:
        """The kind of question that takes this step."""
        return "debate" if KINDS[self.kind].sort == "day_power" else self.kind

    def __str__(self) -> str:
        step = f"{self.kind}: {self.answer}"
        return f"refused: {{{step}}}" if self.refused else step


@dataclass(frozen=True, slots=True)
class Expectation:
    line: int
    field: str
    value: object  # in the shape of that field of a report


@dataclass(frozen=True, slots=True)
class Phase:
    line: int
    name: str  # "night 1"
    steps: Mapping[str, Sequence[WrittenStep]]  # by village
    expect: Sequence[Expectation]


@dataclass(frozen=True, slots=True)
class Scenario:
    setup: Setup
    title: str = ""
    phases: Sequence[Phase] = ()
