"""A scenario once it has been read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from meneur.engine.model.setup import Setup
from meneur.scenario.nodes import Node

# They answer one question, the debate, and are used in the order written.
DAY_POWERS = ("evict", "barber", "church", "bonesetter")
DEBATE = "debate"

KINDS = (
    *("thief", "actor", "cupid", "wolf_hound", "wild_child", "pyromaniac", "defender", "seer", "fox"),
    *("wolves", "little_girl", "infect", "white_wolf", "big_bad_wolf", "gypsy", "heal", "poison"),
    *("piper", "raven", "club_card"),
    *("servant", "hunter", "scapegoat", "successor"),
    *("revolt", "discord", "bailiff", "house", "election", *DAY_POWERS, "consent"),
    *("school", "tavern", "hanging", "tie", "runoff", "pardon", "judge"),
    *("desert", "captain_exile", "council_exile"),
)


@dataclass(frozen=True, slots=True)
class Step:
    line: int
    kind: str
    answer: Node  # what it means depends on the question that takes it
    refused: bool = False

    @property
    def answers(self) -> str:
        """The kind of question that takes this step."""
        return DEBATE if self.kind in DAY_POWERS else self.kind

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
    steps: Mapping[str, Sequence[Step]]  # by village
    expect: Sequence[Expectation]


@dataclass(frozen=True, slots=True)
class Scenario:
    setup: Setup
    title: str = ""
    phases: Sequence[Phase] = ()
