"""Whatever a file holds, it is played or refused in words."""

import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from meneur.scenario import Malformed, play, read_scenario
from meneur.scenario.script import STEP_KINDS
from meneur.text import LANGUAGES, Wording

CASES = [path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("cases/*/*.yaml"))]
PIECES = st.sampled_from(
    [
        *("null", "true", "false", "[]", "{}", "0", "-1", "1e9", '""', "~", "[[]]", "{a: {b: c}}", "[null]"),
        *("Alix", "[Alix, Alix]", "{Alix: Bruno}", "{Alix: false}", "{farm: Alix}", "{Alix: {farm: Bruno}}"),
        *("Aval", "seer", "angel", "refused", "&a", "*a", "!!str", "? ", "- ", "\n", "\t", "{0}", "%s"),
    ]
)


def survives(data):
    try:
        fault = play(read_scenario(data)).fault
    except Malformed as malformed:
        fault = malformed
    for language in LANGUAGES:
        assert fault is None or fault.explain(Wording(language), "file").startswith("file")


@settings(max_examples=150)
@given(st.binary(max_size=60) | st.text("[]{}:,-?&*!|>'\"%#\\ \n\tau1", max_size=40))
def test_any_bytes(data):
    survives(data)


@settings(max_examples=250)
@given(st.sampled_from(CASES), st.data())
def test_a_case_with_a_word_replaced(case, data):
    word = data.draw(st.sampled_from(list(re.finditer(r"\w+|\[[^][]*\]|\{[^{}]*\}", case))))
    piece = data.draw(PIECES | st.sampled_from(STEP_KINDS) | st.text(max_size=3))
    survives(case[: word.start()] + piece + case[word.end() :])
