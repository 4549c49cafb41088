"""Reading a scenario file. Its whole shape is checked here, before anything is played."""

from collections.abc import Collection, Iterator
from itertools import count

from meneur.engine.catalogue import CARDS
from meneur.engine.model.setup import Setup
from meneur.scenario.expecting import read_expectations
from meneur.scenario.faults import Malformed, Place, located
from meneur.scenario.nodes import (
    Entries,
    Node,
    Scalar,
    as_entries,
    as_fields,
    as_list,
    as_text,
    as_word,
    is_null,
    misshapen,
)
from meneur.scenario.parsing import parse
from meneur.scenario.script import STEP_KINDS, Phase, Scenario, WrittenStep
from meneur.scenario.tables import read_setup

MOST_PHASES = 1000
_FIELDS = ("title", "rules", "settings", "seed", "club_cards", "villages", "play")


def read_scenario(data: bytes | str) -> Scenario:
    """Raises `Malformed` unless this is a valid scenario, with a table that can be played."""
    root = parse(data)
    if not isinstance(root, Entries):
        raise misshapen(root, "file", "")
    fields = as_fields(root, "", _FIELDS)
    title = "" if is_null(fields.get("title")) else as_text(fields["title"], "title")
    setup = read_setup(fields, root)
    entries = as_list(fields.get("play"), "play")
    if len(entries) > MOST_PHASES:
        raise Malformed("scenario.too_many", Place(entries[MOST_PHASES].line), field="play", most=MOST_PHASES)
    phases = [_phase(entry, name, setup) for entry, name in zip(entries, phase_names(setup), strict=False)]
    return Scenario(setup, title, phases)


def phase_names(setup: Setup) -> Iterator[str]:
    dealt = [card for table in setup.villages for card in (*table.spare, *(s.card for s in table.seats))]
    if any(CARDS[card].opens_with_a_day for card in dealt if card in CARDS):
        yield "day 0"
    for number in count(1):
        yield f"night {number}"
        yield f"day {number}"


def _phase(node: Node, name: str, setup: Setup) -> Phase:
    hour = name.split()[0]
    villages = [village.name for village in setup.villages]
    with located(Place(node.line, name)):
        fields = as_fields(node, "play", ("night", "day", "expect"))
        if fields.keys() - {"expect"} != {hour}:
            raise Malformed("scenario.wrong_phase", Place(), field=hour)
        steps = {}
        for key, listed in as_entries(fields[hour], hour):
            village = as_word(key, hour, "village", villages)
            with located(Place(village=village)):
                steps[village] = [_step(step) for step in as_list(listed, village)]
        names = {seat.name for village in setup.villages for seat in village.seats}
        return Phase(node.line, name, steps, read_expectations(fields.get("expect"), names))


def _step(node: Node) -> WrittenStep:
    kind, answer = _kind_and_answer(node, (*STEP_KINDS, "refused"))
    if kind.text == "refused":
        kind, answer = _kind_and_answer(answer, STEP_KINDS)
        return WrittenStep(kind.line, kind.text, answer, refused=True)
    return WrittenStep(kind.line, kind.text, answer)


def _kind_and_answer(node: Node, kinds: Collection[str]) -> tuple[Scalar, Node]:
    if not isinstance(node, Entries) or len(node.entries) != 1:
        raise misshapen(node, "step", "")
    kind, answer = node.entries[0]
    as_word(kind, "play", "kind", kinds)
    return kind, answer
