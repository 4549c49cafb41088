"""Dealing a plan."""

from collections import Counter

import pytest

from meneur.engine.catalogue import CARDS
from meneur.engine.model.errors import Invalid
from meneur.engine.model.setup import ClubCard
from meneur.setup import add_building, add_card, deal, plan, remove_card


def names(count):
    return [f"P{number}" for number in range(count)]


def circles(setup):
    return [[seat.name for seat in village.seats] for village in setup.villages]


def cards(village):
    return [seat.card for seat in village.seats]


@pytest.mark.parametrize("players", [4, 12, 23, 24, 45, 50, 180])
def test_the_table_holds_what_the_plan_says(players):
    planned = plan(players)
    setup = deal(planned, names(players), seed=1)
    assert setup.rules == planned.rules
    for village, wanted in zip(setup.villages, planned.villages, strict=True):
        assert village.name == wanted.name
        assert Counter(cards(village)) == wanted.cards
        assert Counter(seat.building for seat in village.seats if seat.building) == wanted.buildings
        assert not (village.spare or village.stage or village.group or village.empty_buildings)


def test_a_seed_gives_one_table_and_no_seed_a_new_one():
    table = plan(50)
    assert deal(table, names(50), 1) == deal(table, names(50), 1)
    assert deal(table, names(50), 1).villages != deal(table, names(50), -1).villages
    drawn = deal(table, names(50))
    assert drawn.villages != deal(table, names(50)).villages
    assert drawn == deal(table, names(50), drawn.seed)


def test_players_sit_as_listed_unless_shuffled():
    table, halves = plan(24), [names(24)[:12], names(24)[12:]]
    assert circles(deal(table, names(24), 1)) == circles(deal(table, halves, 1)) == halves
    assert set(circles(deal(table, names(24), 1, shuffle=True))[0]) != set(halves[0])
    within = circles(deal(table, halves, 1, shuffle=True))
    assert within != halves
    assert [set(circle) for circle in within] == [set(half) for half in halves]


@pytest.mark.parametrize("given", [names(23), [names(24)], [names(11), names(13)], []])
def test_the_names_must_match_the_seats(given):
    with pytest.raises(Invalid, match=r"setup\.error\.names"):
        deal(plan(24), given)


def test_the_engine_has_the_last_word():
    with pytest.raises(Invalid, match="name_twice"):
        deal(plan(4), ["Ana", "Ana", "Ben", "Eva"])


def test_each_seat_is_as_likely_to_be_a_wolf_whatever_its_building():
    table = add_building(plan(8), 0, "tavern")
    deals = [deal(table, names(8), seed).villages[0] for seed in range(800)]
    wolves = [seat for village in deals for seat in village.seats if seat.card == "werewolf"]
    counts = [*Counter(seat.name for seat in wolves).values(), sum(bool(seat.building) for seat in wolves)]
    assert len(counts) == 9
    assert all(150 < count < 250 for count in counts)


@pytest.mark.parametrize("spares", [1, 2, 5])
def test_a_thief_brings_villagers_and_a_wolf_is_always_seated(spares):
    table, left_over = plan(4, extra=["thief"]), set()
    for seed in range(60):
        (village,) = deal(table, names(4), seed, {"thief_cards": spares}).villages
        assert len(village.spare) == spares
        assert "werewolf" in cards(village)
        assert Counter([*cards(village), *village.spare]) == Counter(
            thief=1, seer=1, werewolf=1, villager=1 + spares
        )
        left_over.update(village.spare)
    assert left_over == {"thief", "seer", "villager"}


def test_a_thief_never_leaves_only_wolves_seated():
    table = plan(5, extra=["thief", "werewolf", "werewolf"])
    table = add_card(remove_card(table, 0, "seer"), 0, "werewolf")
    for seed in range(40):
        assert set(cards(deal(table, names(5), seed).villages[0])) != {"werewolf"}


def test_the_stage_has_three_cards_that_are_neither_wolves_nor_dealt():
    for seed in range(10):
        for village in deal(plan(40, extra=["actor"]), names(40), seed).villages:
            assert len(set(village.stage)) == 3
            assert not any(CARDS[card].wolf or card in cards(village) for card in village.stage)


def test_a_deck_of_every_card_still_has_a_stage():
    (village,) = deal(plan(60, rules="classic", extra=list(CARDS)), names(60), 1).villages
    assert len(set(village.stage)) == 3


def test_a_sectarian_halves_the_village():
    (village,) = deal(plan(13, extra=["sectarian"]), names(13), 1).villages
    assert len(set(village.group)) == 6


def test_buildings_beyond_the_seats_stand_empty():
    table = add_building(plan(4, rules="multivillage", deck="simple"), 0, "manor")
    (village,) = deal(table, names(4), 1).villages
    assert all(seat.building for seat in village.seats)
    assert len(village.empty_buildings) == 1


def test_a_clubs_own_wolf_is_a_wolf():
    lynx = ClubCard("club_lynx", "Lynx", "wolves")
    table = add_card(remove_card(plan(5), 0, "werewolf"), 0, lynx.id)
    setup = deal(table, names(5), 1, {"ties": "runoff"}, [lynx])
    assert lynx.id in cards(setup.villages[0])
    assert (setup.club_cards, setup.settings) == ((lynx,), {"ties": "runoff"})
