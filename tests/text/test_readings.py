"""Each free reading leads to its setting or says why there is none, and each exile knows his road."""

import re
from pathlib import Path

import pytest

from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.model.settings import ALLOWED, PRESETS
from meneur.text import LANGUAGES, Narrator, Wording, rules_in_force, script
from meneur.text.readings import readings
from tests.engine.tabletop import villages
from tests.engine.test_readings import AMONT, AVAL, BOURG, OWN


def read(language, rules, cards, buildings=(), names=("Amont",)):
    narrator = Narrator(Wording(language), {}, names, rules)
    return readings(rules_in_force(PRESETS[rules], rules, cards, buildings, narrator), narrator)


def every_reading(language="en"):
    return read(language, "multivillage", CARDS, BUILDINGS, ("Amont", "Bourg", "Aval"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_of_the_eighteen_has_its_settings_or_its_reason(language):
    found, words = every_reading(language), Wording(language)
    assert len(found) == len(words.under("reading")) == 18
    for reading in found:
        listed = words(key).split() if (key := f"reading.{reading.id}.settings") in words else []
        assert [setting.id for setting in reading.settings] == listed
        assert listed or reading.fixed
    assert set(words.under("club.question")) <= set(ALLOWED)


def test_the_manual_leads_to_the_same_settings():
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    section = manual.partition("## Where we read the club's texts freely")[2].partition("\n## ")[0]
    cells = [line.split("|")[-2].strip() for line in section.splitlines() if line.startswith("| ")][1:]
    for cell, reading in zip(cells, every_reading(), strict=True):
        assert re.findall(r"`(\w+)`", cell) == [setting.id for setting in reading.settings]
        assert cell.startswith("None: ") == (not reading.settings)


def test_a_few_friends_read_only_what_bears_on_their_game():
    assert [reading.id for reading in read("en", "classic", ["werewolf", "seer"])] == ["passing"]


def last_words(room):
    return script(room.view, Narrator.of(Wording("en"), room.view)).say[-1]


def test_each_exile_question_says_where_the_exile_is_bound():
    _, bourg, _ = villages(AMONT, BOURG, AVAL)
    assert last_words(bourg.until("captain_exile")) == "This exile is bound for Amont."
    assert last_words(bourg.answer("Jade")) == "This exile is bound for Aval."


def test_it_knows_of_a_village_that_has_ended_or_is_deserting():
    amont, bourg, aval = villages(AMONT, BOURG, AVAL, routes=OWN, desertion_at=6)
    aval.night().day(hanging="Noé")
    assert last_words(amont.until("captain_exile")) == "This exile is bound for Bourg."
    bourg.night().day(hanging="Maud", desert="Amont")
    assert "Bourg, which is being deserted" in last_words(amont)
