"""Figures, from results that are written down. Each expected value is worked out in a comment, or by eye."""

from dataclasses import replace

import pytest

from meneur.club import members, seasons
from meneur.club.shapes import VillageResult
from meneur.club.statistics import odds, records
from meneur.club.statistics.attendance import Turnout
from meneur.club.statistics.figures import Honour, figures
from meneur.club.statistics.outcomes import Outcomes
from meneur.club.statistics.records import LastWolf, Wins
from meneur.setup import Plan
from meneur.setup.plans import VillagePlan
from tests.support.made_up_clubs import club_of, part, result

DAY = "2026-10-02"
USUAL = {"werewolf": 3, "seer": 1, "witch": 1, "villager": 7}


def of_all_time(*results):
    return figures(club_of(*results), seasons.ALL_TIME)


def ranks(found):
    return [(each.name, each.rank, each.points) for each in found.ranking]


def duel(villager, wolf, winner):
    sides = part(villager, won=winner == "village"), part(wolf, "werewolf", winner == "wolves")
    return result(DAY, *sides, outcome=winner)


def test_a_win_on_the_side_that_seldom_wins_is_worth_more():
    others = [duel("Vil", "Wolf", "village") for _ in range(6)]
    found = of_all_time(*others, duel("Ana", "Ben", "village"), duel("Cloé", "Dan", "wolves"))
    # Village (7 + 1) ÷ 10, wolves (1 + 1) ÷ 10. Dan has 0.8 ÷ 6, Vil 1.2 ÷ 11, and Ana 0.2 ÷ 6.
    assert found.chances == pytest.approx({"village": 0.8, "wolves": 0.2, "alone": 0.2})
    assert ranks(found) == [
        ("Dan", 1, 13),
        ("Vil", 2, 11),
        ("Ana", 3, 3),
        ("Ben", 4, -3),
        ("Wolf", 5, -11),
        ("Cloé", 6, -13),
    ]


def test_one_lucky_game_does_not_beat_a_good_season_and_coming_often_earns_nothing():
    good = [duel("Good", "Other", winner) for winner in ["village"] * 8 + ["wolves"] * 2]
    middling = [duel("Often", "Other", winner) for winner in ["village", "wolves"] * 15]
    poor = [duel("Poor", "Other", "wolves") for _ in range(7)]
    found = of_all_time(*good, *middling, *poor, duel("Lucky", "Other", "village"))
    # Each side has won 24 of 48. Good has 3 ÷ 15, Lucky 0.5 ÷ 6, and Poor −3.5 ÷ 12.
    assert ranks(found) == [
        ("Good", 1, 20),
        ("Lucky", 2, 8),
        ("Other", 3, 0),
        ("Often", 3, 0),
        ("Poor", 5, -29),
    ]


def test_a_large_game_weighs_no_more_than_a_small_one_in_a_sides_chance():
    crowd = [part(f"G{n}", won=True, guest=True) for n in range(40)]
    assert of_all_time(result(DAY, *crowd), duel("Ana", "Ben", "wolves")).chances["village"] == 0.5


def test_who_neither_won_nor_lost_is_present_and_unranked():
    found = of_all_time(result(DAY, part("Ana", won=None, credit="went_home"), part("Ben"), part("Cloé")))
    assert ranks(found) == [("Ben", 1, -6), ("Cloé", 1, -6), ("Ana", None, 0)]
    assert (found.ranked, found.standing("ana").evenings, found.standing("ana").games) == (2, 1, 0)


def test_attendance_counts_each_person_once_an_evening():
    ana, guest, erased = part("Ana"), part("Zoé", guest=True), part("", guest=True)
    first, second = result(DAY, ana, guest, erased, erased), result(DAY, ana, part("Ben"), guest, erased)
    found = of_all_time(result("2026-10-09", ana), first, second)
    assert found.attendance == [Turnout(DAY, 2, 2, 3), Turnout("2026-10-09", 1, 1, 0)]


@pytest.mark.parametrize("typed", ["Chloé Roy", "chloe roy", "Cloé Roy", "Chloé", "Roy Chloé"])
def test_a_name_that_is_yet_to_be_confirmed_is_not_counted_beside_the_member_whom_it_may_be(typed):
    def guests(*games):
        return of_all_time(*(result(DAY, *people) for people in games)).attendance[0].guests

    member, unsure = part("Chloé Roy"), part(typed, guest=True)
    assert guests([unsure], [member], [unsure]) == 0
    assert guests([replace(unsure, confirmed=True)], [member]) == 1
    assert guests([unsure, member], [member], [unsure]) == 1
    assert guests([unsure, part("Chloé R", guest=True)], [member]) == 1
    assert guests([unsure], [part("Ben")]) == 1


def test_a_name_is_one_person_through_an_evening_however_it_was_typed_or_credited():
    first = result(DAY, part("Bob", member="robert"), part("Zoé", guest=True))
    second = result(DAY, part("Bob", guest=True), part("zoe", guest=True))
    club = members.renamed(club_of(first, second), "robert", "Robert")
    assert figures(club, seasons.ALL_TIME).attendance == [Turnout(DAY, 2, 1, 1)]


def test_an_honour_is_shared_by_equals_and_never_goes_to_a_guest_or_for_nothing():
    people = part("Ben", journeys=2), part("Ana", journeys=1), part("Zoé", journeys=9, guest=True)
    found = of_all_time(result(DAY, *people), result(DAY, part("Ana", journeys=1, right_guesses=3)))
    assert found.honours == [Honour("journeys", 2, ["Ana", "Ben"]), Honour("right_guesses", 3, ["Ana"])]


def test_a_record_adds_up_and_knows_a_clubs_card_by_its_name():
    games = [
        result(
            "2026-10-02", part("Ana", "club_1", True, wolf=True, nights=2), club_cards={"club_1": "Notaire"}
        ),
        result("2026-10-09", part("Ana", "club_2", right_guesses=2), club_cards={"club_2": "Notaire"}),
        result("2026-10-09", part("Ana", "club_1", journeys=1), club_cards={"club_1": "Facteur"}),
        result("2026-10-16", part("Ana", "piper", None, nights=1, credit="replaced")),
    ]
    record = records.record(records.parts_of("ana", games))
    assert (record.evenings, record.attended, record.games, record.wins) == (3, 4, 3, 1)
    assert record.by_card == {"club_Notaire": Wins(2, 1), "club_Facteur": Wins(1, 0)}
    assert record.by_side == {"village": Wins(3, 1)}
    assert (record.nights, record.journeys, record.right_guesses) == (3, 1, 2)
    assert record.last_wolf == LastWolf("2026-10-02", 3)


def test_figures_follow_a_merge_and_its_undoing():
    club = club_of(duel("Ana", "Ben", "village"), duel("Anna", "Ben", "village"))
    merged = members.merged(club, "anna", "ana")
    for state, games in ((club, 1), (merged, 2), (members.unmerged(merged, "anna"), 1)):
        assert figures(state, seasons.ALL_TIME).standing("ana").games == games


def test_decks_are_grouped_without_their_villagers_and_villages_by_name():
    def two_villages(*outcomes):
        villages = (VillageResult(name, USUAL, end, 4) for name, end in zip("AB", outcomes, strict=True))
        return result(DAY, rules="multivillage", villages=tuple(villages))

    found = of_all_time(
        result(DAY, cards=USUAL),
        result(DAY, cards=USUAL | {"villager": 9}, outcome="lovers"),
        result(DAY, cards=USUAL | {"villager": 20}, outcome="stopped"),
        result(DAY, cards=USUAL | {"fox": 1}, outcome="wolves"),
        two_villages("wolves", "village"),
        two_villages("wolves", "stopped"),
    )
    assert [(d.rules, "fox" in d.cards, d.fewest_seats, d.most_seats, d.outcomes) for d in found.decks] == [
        ("multivillage", False, 12, 12, Outcomes(3, 1, 2, 0)),
        ("classic", False, 12, 14, Outcomes(2, 1, 0, 1)),
        ("classic", True, 13, 13, Outcomes(1, 0, 1, 0)),
    ]
    assert found.villages == {"A": Outcomes(2, 0, 2, 0), "B": Outcomes(1, 1, 0, 0)}
    assert (found.games, found.outcomes) == (6, Outcomes(6, 2, 3, 1))


@pytest.mark.parametrize(
    ("cards", "more", "is_alike"),
    [
        ({}, {}, True),
        ({"villager": 9}, {}, True),
        ({"villager": 10}, {}, False),
        ({"werewolf": 2, "villager": 8}, {}, False),
        ({"werewolf": 2, "big_bad_wolf": 1}, {}, True),
        ({"seer": 0, "witch": 0, "fox": 1, "hunter": 1}, {}, True),
        ({"fox": 1, "hunter": 1, "cupid": 1, "villager": 4}, {}, False),
        ({}, {"rules": "multivillage"}, False),
        ({}, {"outcome": "stopped"}, False),
        ({}, {"bots": 4}, False),
        ({}, {"left_out": True}, False),
    ],
)
def test_what_makes_a_like_deck(cards, more, is_alike):
    club, plan = (
        club_of(result(DAY, cards=USUAL | cards, **more)),
        Plan("classic", (VillagePlan("V", 12, USUAL),)),
    )
    assert odds.like_decks(club, plan, ()) == [Outcomes(is_alike, is_alike, 0, 0)]


def test_each_village_is_compared_with_the_one_in_its_place():
    past = VillageResult("X", USUAL, "wolves", 3), VillageResult("Y", USUAL, "village", 3)
    plan = Plan("multivillage", (VillagePlan("A", 12, USUAL), VillagePlan("B", 12, USUAL)))
    club = club_of(result(DAY, rules="multivillage", villages=past))
    assert odds.like_decks(club, plan, ()) == [Outcomes(1, 0, 1, 0), Outcomes(1, 1, 0, 0)]


def test_the_pace_is_the_median_of_the_latest_games_of_the_kind():
    def pace(*results):
        return odds.pace(club_of(*results), "classic", gm=True)

    usual = [result(DAY, minutes=minutes, nights=4) for minutes in (44, 52, 900)]
    others = [{"gm": False}, {"rules": "multivillage"}, {"outcome": "stopped"}, {"minutes": 0}, {"nights": 0}]
    assert pace(*usual[:2], *(result(DAY, **other) for other in others)) is None
    assert pace(*usual) == odds.Pace(13, 3)
    old = [result("2025-01-01", minutes=90) for _ in range(30)]
    assert pace(*old, *(result(DAY, minutes=21) for _ in range(11))) == odds.Pace(7, 20)


def test_a_season_runs_from_september_to_august_until_it_is_edited():
    club = club_of(*(result(day, part("Ana")) for day in ("2025-08-31", "2025-09-01", "2026-08-31")))
    listed = seasons.listed(club, "2026-09-01")
    assert [(s.name, figures(club, s).games) for s in listed] == [
        ("2026–2027", 0),
        ("2025–2026", 2),
        ("2024–2025", 1),
        ("", 3),
    ]
    assert seasons.latest(club, "2026-09-01") == listed[1]
    club = seasons.edit(club, replace(listed[1], last="2026-06-30"))
    assert seasons.around(club, "2026-08-31") == seasons.ALL_TIME
    club = seasons.add(club, summer := seasons.drafted("summer", "Été", "2026-06-01", "2026-08-31"))
    assert [seasons.around(club, day).id for day in ("2026-06-30", "2026-08-31")] == ["2025", summer.id]
