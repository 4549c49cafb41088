"""How steps meet questions, and what a report holds."""

import pytest

from meneur.scenario import play, read_scenario
from meneur.text import LANGUAGES, Wording
from tests.support.scenarios import holds

BOURG = """\
settings: {captain: none}
villages:
  Bourg:
    players: {Ana: werewolf, Ben: seer, Cloé: fox, Dan: villager, Eva: villager, Fil: bear_tamer}
    buildings: {church: Dan, barber: Eva, manor: Fil}
play:
"""
NIGHT = "  - night: {Bourg: [seer: Ana]}\n"
TWO = """\
rules: multivillage
settings: {desertion_at: 0}
villages:
  Amont:
    players: {Ana: werewolf, Ben: villager, Cloé: villager, Dan: villager, Eva: villager}
  Aval:
    players: {Gus: werewolf, Hana: villager, Ivo: villager, Jade: villager, Karl: villager}
play:
  - night: {}
"""


def test_a_report_has_every_field():
    assert holds(BOURG + "  - night: {Bourg: [wolves: Eva, fox: Ben, seer: Ana]}").reports == [
        {
            "phase": "night 1",
            "dead": {"Eva": "wolves"},
            "roles": {
                "Ana": "werewolf",
                "Ben": "seer",
                "Cloé": "fox",
                "Dan": "villager",
                "Eva": "villager",
                "Fil": "bear_tamer",
            },
            "wolves": ["Ana"],
            "charmed": [],
            "buildings": {"Dan": "church", "Fil": "manor"},
            "seats": {"Bourg": ["Ana", "Ben", "Cloé", "Dan", "Fil"]},
            "captain": {"Bourg": None},
            "potions": {"Bourg": ["life", "death"]},
            "growls": ["Bourg"],
            "learned": {"Ben": {"Ana": "werewolf"}, "Cloé": {"Ben": True}},
            "outcome": {"Bourg": "playing"},
            "winners": [],
            "waiting": {},
        }
    ]


def test_growls_and_lessons_are_those_of_one_phase():
    day = holds(BOURG + NIGHT + "  - day: {Bourg: [church: Ben]}").report
    assert (day["growls"], day["learned"]) == ([], {"Dan": {"Ben": "seer"}})


def test_the_helper_gives_events_with_names():
    game = holds(BOURG + NIGHT)
    assert game.events("saw") == [{"player": "Ben", "target": "Ana", "card": "werewolf"}]
    assert (game.audiences("saw"), game.audiences("growled")) == ([["Ben"]], [None])


@pytest.mark.parametrize(
    "answer", ["Ben", "Nobody", "null", "false", "[]", "[Ana]", "{Ben: Ana}", "{}", "[[{a: b}]]", '""']
)
def test_a_refused_answer_leaves_the_question_open(answer):
    game = holds(BOURG + f"  - night: {{Bourg: [refused: {{seer: {answer}}}, seer: Dan]}}")
    assert game.report["learned"] == {"Ben": {"Dan": "villager"}}


@pytest.mark.parametrize("answer", ["true", "Ana"])
def test_a_pardon_takes_true_or_the_name_of_the_condemned(answer):
    day = f"  - day: {{Bourg: [hanging: Ana, refused: {{pardon: Ben}}, pardon: {answer}]}}"
    assert holds(BOURG + NIGHT + day).report["dead"] == {}


def test_players_may_be_called_like_answers():
    table = BOURG.replace("Dan", "false").replace("Eva", "Null").replace("Fil", '"null"')
    game = holds(table + '  - night: {Bourg: [seer: false, fox: "null", wolves: Null]}')
    assert game.report["dead"] == {"Null": "wolves"}
    assert game.report["learned"] == {"Ben": {"false": "villager"}, "Cloé": {"null": True}}


def test_a_club_card_is_called_and_notes_a_target():
    card = "club_cards: {club_owl: {name: Owl, called_after: seer}}\n"
    game = holds(card + BOURG.replace("fox", "club_owl") + "  - night: {Bourg: [seer: Ana, club_card: Dan]}")
    assert game.events("club_card_named") == [{"player": "Cloé", "target": "Dan", "card": "club_owl"}]


def test_an_angel_opens_with_day_0_and_an_early_election_belongs_to_the_night():
    table = BOURG.replace("fox", "angel").replace("none", "before_night_1")
    game = holds(table + "  - day: {Bourg: [hanging: Eva]}\n  - night: {Bourg: [election: Ben, seer: Ana]}")
    captains = [(report["phase"], report["captain"]["Bourg"]) for report in game.reports]
    assert captains == [("day 0", None), ("night 1", "Ben")]


def test_a_village_stays_stopped_even_if_a_later_one_ends():
    day = "  - day: {Amont: [election: Ben, hanging: Eva], Aval: [election: Hana, hanging: Gus]}"
    report = holds(TWO + day).report
    assert report["waiting"] == {"Amont": "captain_exile"}
    assert report["outcome"] == {"Amont": "playing", "Aval": "village"}


def test_villages_play_in_the_order_of_the_table_whatever_the_order_of_their_steps():
    day = "  - day: {Aval: [election: Hana, hanging: Karl], Amont: [election: Ben, hanging: Ana]}"
    assert holds(TWO + day).report["waiting"] == {}


def test_some_fields_are_compared_only_on_the_keys_named_and_only_seats_in_order():
    expect = (
        "{roles: {Ben: villager}, captain: {Aval: null}, potions: {Aval: [death, life]}, wolves: [Gus, Ana]}"
    )
    assert holds(f"{TWO}    expect: {expect}").report["wolves"] == ["Ana", "Gus"]


def expecting(expect):
    return f"  - night: {{Bourg: [seer: Ana, wolves: Eva]}}\n    expect: {expect}"


FAULTS = [
    ("  - night: {Bourg: [seer: Ben]}", 0, "line 7, night 1, Bourg, “seer: Ben”: "),
    ("  - night: {Bourg: [seer: Anna]}", 0, "Did you mean “Ana”?"),
    ("  - night: {Bourg: [refused: {seer: Ana}]}", 0, "should have been refused"),
    ("  - night: {Bourg: [seer: Ana, seer: Dan]}", 0, "“seer: Dan”: The game never asks for this step."),
    ("  - night: {Bourg: [wolves: Dan]}", 1, "Bourg has stopped at “seer”"),
    ("  - night: {}\n  - day: {}", 1, "night 1, Bourg: The game asks “seer”"),
    (NIGHT + "  - day: {Bourg: [barber: null]}", 1, "passed by leaving it out"),
    (NIGHT + "  - day: {Bourg: [evict: Dan]}", 1, "day 1, Bourg, “evict: Dan”"),
    (NIGHT + "  - day: {Bourg: [barber: Dan, church: Ben]}", 1, "day 1, Bourg, “church: Ben”"),
    (NIGHT + "  - day: {Bourg: [hanging: {Ana: Ben, Ben: Ben}]}", 1, "day 1, Bourg"),
    (NIGHT + "  - day: {Bourg: [hanging: Ana, pardon: yes]}", 1, "true or false"),
    (NIGHT + "  - day: {Bourg: [hanging: Ana]}\n  - night: {}", 2, "night 2: The game is already over."),
    (expecting("{dead: {}}"), 1, "line 8, night 1: “dead” was expected to be {}, but is {Eva: wolves}."),
    (expecting("{seats: {Bourg: [Ben, Ana, Cloé, Dan, Fil]}}"), 1, "night 1, Bourg: “seats” was expected"),
    (expecting("{roles: {Bem: seer}}"), 1, "Did you mean “Ben”?"),
    (expecting("{captain: {Burg: null}}"), 1, "Did you mean “Bourg”?"),
    (expecting("{wolves: [Ana, Ana]}"), 1, "but is [Ana]"),
    (expecting("{learned: {}}"), 1, "but is {Ben: {Ana: werewolf}}"),
    (expecting("{phase: day 1}"), 1, "but is night 1"),
]


@pytest.mark.parametrize(("phases", "reports", "message"), FAULTS, ids=range(len(FAULTS)))
def test_a_game_that_goes_wrong_says_where_and_why(phases, reports, message):
    played = play(read_scenario(BOURG + phases))
    explained = {language: played.fault.explain(Wording(language), "game.yaml") for language in LANGUAGES}
    assert message in explained["en"]
    assert len(played.reports) == reports
