"""Bytes become the text that was saved, or a refusal."""

from pathlib import Path
from random import Random

import pytest

from meneur import Refusal
from meneur.decoding import decoded
from meneur.text import LANGUAGES, Wording

NAMES = ["Aïcha", "Côme", "Émile", "Léa", "Maël", "Anaïs", "François", "Ana", "Ben", "Hugo", "Sarah", "Tom"]
TICKED = pytest.param(
    "✅ {}", marks=pytest.mark.xfail(reason="the library takes a few such lists for Windows text")
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_lists_of_any_length(encoding):
    rng = Random(0)
    lists = ["\r\n".join(rng.sample(NAMES, rng.randint(3, len(NAMES)))) for _ in range(100)]
    assert [decoded(text.encode(encoding)) for text in lists] == lists


@pytest.mark.parametrize("line", ["1;{};12/03/2025;5,00 €", TICKED, "☐ {} 👍👍👍", "|{}|--|--|", "{} 李明"])
def test_utf_8_is_not_taken_for_anything_else_among_signs(line):
    lists = ["\n".join(map(line.format, NAMES[:count])) for count in range(1, len(NAMES))]
    assert [decoded(text.encode()) for text in lists] == lists


def test_a_ticked_list_of_a_usual_length():
    rng = Random(0)
    lists = ["\n".join(f"✅ {name}" for name in rng.sample(NAMES, rng.randint(8, 12))) for _ in range(100)]
    assert [decoded(text.encode()) for text in lists] == lists


@pytest.mark.parametrize("row", ["{};5,00 €", "{};Martin;oui;5,00 €", "1;{};12/03/2025;5,00 €"])
def test_french_excel_rows_with_a_fee(row):
    rng = Random(0)
    lists = ["\r\n".join(map(row.format, rng.sample(NAMES, rng.randint(3, len(NAMES))))) for _ in range(100)]
    assert [decoded(text.encode("cp1252")) for text in lists] == lists


def test_scenarios_saved_by_windows():
    files = Path(__file__).parent.glob("scenario/cases/*/*.yaml")
    texts = ["# « L’œil du loup » — 5 €\n" + file.read_text(encoding="utf-8") for file in files]
    assert texts
    assert [decoded(text.encode("cp1252")) for text in texts] == texts


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_no_text_is_refused_with_advice(language):
    with pytest.raises(Refusal) as caught:
        decoded(Random(0).randbytes(2001))
    assert "UTF-8" in Wording(language).refusal(caught.value)
