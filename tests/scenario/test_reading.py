"""Files as people save them, and files that are not scenarios."""

import json
import unicodedata

import pytest

from meneur.engine.model.setup import ClubCard, Seat, Setup, VillageSetup
from meneur.scenario import Malformed, read_scenario, write_table
from meneur.scenario.parsing import MOST_BYTES, MOST_VALUES
from meneur.text import LANGUAGES, Wording

TABLE = """\
villages:
  Bourg:
    players: {Ana: werewolf, Ben: seer, Cloé: villager, Dan: villager}
"""
ODD_NAMES = [
    *("No", "007", "null", "Null", "~", "true", "1e3", "0x1F", "12:30", "2024-01-01", "<<", "=1+1", "- a"),
    *("a: b", "a, b", "[x]", "#1", "a #1", "*a", "&a", "!a", "O'Neil", 'say "hi"', "back\\slash", "Zoé"),
    *("😀", "李", " edge ", "a,\u00a0b", "a\u2028b", "a\x85b", "Ana (2)", "J.-P.", "?", "%", "@", "|"),
]


@pytest.mark.parametrize("as_json", [False, True])
def test_a_written_table_reads_back_the_same(as_json):
    seats = [Seat(name, "villager", "farm") for name in ODD_NAMES]
    first = (Seat("Ana", "werewolf", "bailiff"), Seat("Ben", "club_owl"), Seat("Cy", "sectarian"))
    village = VillageSetup("off", (*first, *seats), ("farm", "tavern"), ("seer",), ("fox",), ("null", "007"))
    owl = ClubCard("club_owl", "Le Hibou", "village", "Il veille :\ntoute la nuit.", "seer")
    setup = Setup(
        (village,), "pact", {"captain": "none", "reveal_cards": False, "raven_votes": 3}, -7, (owl,)
    )
    written = write_table(setup, as_json)
    assert read_scenario(written).setup == setup
    assert not as_json or "play" not in json.loads(written)


def test_a_name_is_text_whatever_it_looks_like():
    text = TABLE.replace("Ana", "No").replace("Ben", "007").replace("Cloé", "true").replace("Dan", "NULL")
    assert [seat.name for seat in read_scenario(text).setup.villages[0].seats] == [
        "No",
        "007",
        "true",
        "NULL",
    ]


def test_json_may_escape_its_names_and_indent_with_tabs():
    players = {"😀": "werewolf", "Zoé": "seer", "a/b": "villager", "null": "villager"}
    text = json.dumps({"villages": {"Bourg": {"players": players}}}, indent="\t").replace("/", "\\/")
    assert [seat.name for seat in read_scenario(text).setup.villages[0].seats] == list(players)


SAVED = {
    **{name: TABLE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "windows": TABLE.replace("\n", "\r\n").encode("cp1252"),
    "old mac": TABLE.replace("\n", "\r").encode(),
    "decomposed accents": unicodedata.normalize("NFD", TABLE).encode(),
    "no-break spaces": TABLE.replace(" ", "\u00a0").encode(),
    "tabs between words": TABLE.replace(": ", ":\t").replace("\n", "\t\n\t\n").encode(),
    "document marks": f"%YAML 1.2\n---\n{TABLE}...\n---\n".encode(),
    "fenced": f"```yaml\n{TABLE}```\n".encode(),
    "aliases": TABLE.replace("Cloé: villager, Dan: villager", "Cloé: &v villager, Dan: *v").encode(),
    "empty fields": f"title:\nrules:\nsettings:\nseed:\n{TABLE}play:\n".encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(form):
    assert read_scenario(SAVED[form]) == read_scenario(TABLE)


def night(steps):
    return f"{TABLE}play:\n  - night:\n      Bourg: {steps}\n"


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}*a{n}]\n" for n in range(9))
TOWER = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(2000))
SECOND = "  Aval:\n    players: {Eva: werewolf, Fil: villager, Gus: villager, Hal: villager}\n"

MALFORMED = [
    ("", "The file is empty"),
    ("# only a comment", "The file is empty"),
    (b"\x89PNG\r\n\x1a\n\x00", "not plain text"),
    (b"PK\x03\x04\x81", "not plain text"),
    ("[a, b]", "line 1: This is not a scenario"),
    ("title: x", "“villages” is missing"),
    (TABLE.replace("}", ""), "Check what starts on line 3"),
    (TABLE.replace("  Bourg", "\tBourg"), "line 2: YAML does not allow a tab"),
    ('title: "\\UFFFFFFFF"', "not valid YAML"),
    (f"%YAML 1.9\n---\n{TABLE}", "not valid YAML"),
    (f"{TABLE}---\n{TABLE}", "line 5: A second document"),
    (f"title: !!python/object:os.system x\n{TABLE}", "tag !!python/object:os.system"),
    ("a: &a [*a]", "alias *a"),
    ("{[a]: b}", "A key must be"),
    (BOMB, "With its aliases written out"),
    (TOWER, "line 21: Lists and mappings are nested too deeply"),
    ("[" * 100_000, "nested too deeply"),
    ("#" * (MOST_BYTES + 1), "the limit is 200 kB"),
    (f"[{'a,' * MOST_VALUES}]", "too many values"),
    (TABLE.replace("Dan", "D" * 201), "too long"),
    (f"{TABLE}play: [{'{}, ' * 1001}]", "the limit is 1000"),
    (TABLE.replace("Dan", "Ana"), "line 3: “Ana” is written twice"),
    (TABLE.replace("Dan", unicodedata.normalize("NFD", "Cloé")), "“Cloé” is written twice"),
    (TABLE + SECOND.replace("Hal", "Ana"), "line 5: "),
    (TABLE.replace("Dan", "null"), "needs its quotes"),
    (TABLE.replace("seer", "sear"), "line 3, Bourg: "),
    (TABLE.replace("seer", "sear"), "Did you mean “seer”?"),
    (TABLE.replace("seer", "[seer]"), "“Ben” takes a single name"),
    (TABLE.replace("werewolf", "villager"), "line 2: "),
    (TABLE.replace("players", "player"), "Did you mean “players”?"),
    (f"rules: multivilage\n{TABLE}", "Did you mean “multivillage”?"),
    (f"settings: {{capitan: none}}\n{TABLE}", "Did you mean “captain”?"),
    (f"settings: {{reveal_cards: no}}\n{TABLE}", "reveal_cards"),
    (f"settings: {{captain_votes: true}}\n{TABLE}", "captain_votes"),
    (f"settings: {{captain_votes: '2'}}\n{TABLE}", "captain_votes"),
    (f"settings: {{captain: null}}\n{TABLE}", "captain"),
    (f"seed: 1.5\n{TABLE}", "“seed” takes a whole number"),
    (f"club_cards: {{owl: {{name: Owl}}}}\n{TABLE}", "line 1: "),
    (f"{TABLE}    buildings: {{farms: [Ana]}}", "Did you mean “farm”?"),
    (f"{TABLE}    buildings: {{farm: [Anna]}}", "Did you mean “Ana”?"),
    (f"{TABLE}    buildings: {{farm: [Ana], church: Ana}}", "Ana is given two buildings"),
    (f"{TABLE}    buildings: {{church: [Ana, null]}}", "line 2: "),
    (f"{TABLE}play: {{night: {{}}}}", "“play” takes a list"),
    (f"{TABLE}play: [day: {{}}]", "night 1: This entry must be one “night”"),
    (f"{TABLE}play: [{{night: {{}}, day: {{}}}}]", "must be one “night”"),
    (night("[]").replace("      Bourg", "      Bourj"), "Did you mean “Bourg”?"),
    (night("[wolfs: Ben]"), "line 6, night 1, Bourg: "),
    (night("[refused: {wolfs: Ben}]"), "Did you mean “wolves”?"),
    (night("[refused: Ben]"), "A step is one kind with its answer"),
    (night("[{seer: Ana, wolves: Ben}]"), "A step is one kind with its answer"),
    (night("{seer: Ana}"), "“Bourg” takes a list"),
    (night("[]") + "    expect: {deads: {}}", "Did you mean “dead”?"),
    (night("[]") + "    expect: {wolves: Ana}", "“wolves” takes a list"),
]


@pytest.mark.parametrize(("data", "message"), MALFORMED, ids=range(len(MALFORMED)))
def test_what_is_not_a_scenario_is_refused_with_its_place_and_cause(data, message):
    with pytest.raises(Malformed) as caught:
        read_scenario(data)
    explained = {language: caught.value.explain(Wording(language), "game.yaml") for language in LANGUAGES}
    assert message in explained["en"]
    assert all(text.startswith("game.yaml") and "\n" not in text for text in explained.values())
