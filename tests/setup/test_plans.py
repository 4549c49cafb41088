"""Splits, decks, buildings, edits and warnings."""

from dataclasses import replace

import pytest

from meneur.engine.model.errors import Invalid
from meneur.engine.model.setup import ClubCard
from meneur.setup import (
    add_building,
    add_card,
    check_plan,
    plan,
    remove_building,
    remove_card,
    rename_village,
    warnings,
)
from meneur.text import LANGUAGES, Wording

EVERYWHERE = dict.fromkeys(
    [
        "servant",
        "wild_child",
        "wolf_father",
        "elder",
        "big_bad_wolf",
        "white_wolf",
        "defender",
        "seer",
        "witch",
        "hunter",
        "little_girl",
        "fox",
        "villager_villager",
    ],
    1,
)


def refused(action, *args, **options):
    """The last word of the refusal's key, which must read well in both languages."""
    with pytest.raises(Invalid) as caught:
        action(*args, **options)
    for language in LANGUAGES:
        assert "{" not in Wording(language).refusal(caught.value)
    return caught.value.key.rpartition(".")[2]


def warned(table, club_cards=()):
    found = warnings(table, club_cards)
    for caution in found:
        for language in LANGUAGES:
            assert "{" not in Wording(language)(caution.key, **caution.values)
    return [caution.key.rpartition(".")[2] for caution in found]


def sizes(table):
    return [village.size for village in table.villages]


@pytest.mark.parametrize(
    ("players", "wolves"),
    [(4, 1), (7, 1), (8, 2), (11, 2), (12, 3), (17, 3), (18, 4), (22, 4), (23, 5), (60, 12)],
)
def test_the_simple_game(players, wolves):
    (village,) = plan(players, rules="classic").villages
    assert village.cards == {"seer": 1, "werewolf": wolves, "villager": players - wolves - 1}
    assert (village.buildings, village.cuts) == ({}, ())


@pytest.mark.parametrize(
    ("players", "split"),
    [
        (23, [23]),
        (24, [12, 12]),
        (25, [13, 12]),
        (40, [20, 20]),
        (44, [22, 22]),
        (45, [14, 18, 13]),
        (50, [15, 20, 15]),
        (51, [16, 20, 15]),
        (170, [55, 60, 55]),
    ],
)
def test_the_turnout_chooses_the_split_and_the_rules(players, split):
    table = plan(players)
    assert sizes(table) == split
    assert table.rules == ("classic" if len(split) == 1 else "multivillage")


def test_the_organiser_may_choose_another_split():
    assert sizes(plan(50, villages=2)) == [25, 25]
    assert sizes(plan(36, villages=3)) == [12, 12, 12]
    assert sizes(plan(38, villages=3)) == [12, 14, 12]
    assert sizes(plan(50, sizes=[12, 24, 14])) == [12, 24, 14]
    assert plan(30, villages=1).rules == "classic"


def test_fifty_players():
    first, centre, last = plan(50).villages
    assert centre.cards == EVERYWHERE | {
        "bear_tamer": 1,
        "knight": 1,
        "raven": 1,
        "brother": 3,
        "villager": 1,
    }
    assert centre.buildings == {"tavern": 1, "barber": 1, "bailiff": 1, "church": 1, "farm": 7}
    assert centre.cuts == ()
    side = {card: 1 for card in EVERYWHERE if card not in ("servant", "little_girl")} | {
        "piper": 1,
        "sister": 2,
    }
    assert first.cards == side | {"bear_tamer": 1}
    assert last.cards == side | {"knight": 1}
    assert first.cuts == last.cuts == ("servant", "little_girl")
    assert first.buildings == last.buildings == {}


def test_the_knight_is_cut_only_beside_a_bear_tamer():
    _, centre, last = plan(36, villages=3).villages
    assert centre.cuts == (
        "servant",
        "little_girl",
        "knight",
        "fox",
        "villager_villager",
        "defender",
        "elder",
    )
    assert last.cuts == ("servant", "little_girl", "fox", "villager_villager", "defender")


def test_the_light_deck_cuts_until_one_seat_in_five_is_a_villager_or_the_list_ends():
    assert [village.cards["villager"] for village in plan(50, deck="light").villages] == [3, 4, 3]
    assert plan(42, deck="light").villages[0].cards["villager"] == 5
    assert plan(26, deck="light").villages[0].cards["villager"] == 1
    assert plan(60, villages=2, deck="light").villages[0].cuts == ()


@pytest.mark.parametrize(("seats", "werewolves"), [(22, 0), (23, 1), (27, 1), (28, 2), (33, 3)])
def test_large_villages_get_werewolves(seats, werewolves):
    cards = plan(2 * seats, villages=2).villages[0].cards
    assert (cards.get("werewolf", 0), cards["villager"]) == (werewolves, seats - 19 - werewolves)


@pytest.mark.parametrize(("seats", "farms"), [(12, 3), (15, 4), (18, 6), (19, 6), (20, 7), (40, 7)])
def test_farms(seats, farms):
    assert [village.buildings["farm"] for village in plan(2 * seats, villages=2).villages] == [farms, farms]


@pytest.mark.parametrize("deck", [None, "light"])
def test_every_usual_turnout_has_a_sound_plan_and_no_warning(deck):
    for players in [*range(12 if deck else 8, 19), *range(24, 181)]:
        table = plan(players, deck=deck)
        check_plan(table)
        assert (table.players, warned(table)) == (players, [])


def test_an_extra_card_takes_a_villagers_place():
    cards = plan(8, extra=["witch", "werewolf", "villager"]).villages[0].cards
    assert cards == {"seer": 1, "witch": 1, "werewolf": 3, "villager": 3}


def test_with_no_villager_left_an_extra_card_brings_the_next_cut():
    first, centre, _ = plan(50, extra=["gypsy"]).villages
    assert (first.cards["gypsy"], first.cuts) == (1, ("servant", "little_girl", "fox"))
    assert (centre.cards["gypsy"], centre.cuts) == (1, ())


def test_a_card_that_is_asked_for_is_not_cut():
    first = plan(50, extra=["servant"]).villages[0]
    assert (first.cards["servant"], first.cuts) == (1, ("little_girl", "fox"))


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (3, {}, "too_few_players"),
        (181, {}, "too_many_players"),
        (61, {"rules": "classic"}, "village_size"),
        (50, {"villages": 4}, "villages"),
        (50, {"villages": 0}, "villages"),
        (50, {"sizes": [20, 20]}, "sizes"),
        (40, {"sizes": [20, 20], "villages": 3}, "sizes_and_villages"),
        (20, {"villages": 2}, "too_small_for_deck"),
        (40, {"extra": ["cupid"]}, "single_village"),
        (4, {"extra": ["witch", "hunter", "fox"]}, "no_room"),
        (24, {"extra": ["gypsy"]}, "no_room"),
        (12, {"extra": ["wich"]}, "card"),
        (12, {"rules": "clasic"}, "rules"),
        (12, {"deck": "lite"}, "unknown_deck"),
    ],
)
def test_refusals(players, options, cause):
    assert refused(plan, players, **options) == cause


def test_editing_cards():
    usual = plan(50)
    assert refused(add_card, usual, 0, "servant") == "no_villager"
    edited = add_card(remove_card(usual, 0, "piper"), 0, "servant")
    first = edited.villages[0]
    assert (first.cards["servant"], first.cuts) == (1, ("little_girl",))
    assert not {"piper", "villager"} & set(first.cards)
    assert edited.villages[1:] == usual.villages[1:]
    assert usual == plan(50)
    assert refused(remove_card, usual, 0, "raven") == "card_absent"
    assert refused(add_card, usual, 1, "angel") == "single_village"
    assert refused(add_card, usual, -1, "fox") == "no_such_village"


def test_editing_buildings_and_names():
    edited = add_building(add_building(add_building(plan(12), 0, "farm"), 0, "farm"), 0, "manor")
    assert edited.villages[0].buildings == {"farm": 2, "manor": 1}
    assert remove_building(edited, 0, "manor").villages[0].buildings == {"farm": 2}
    assert refused(add_building, edited, 0, "manor") == "building_count"
    assert refused(add_building, edited, 0, "castle") == "building"
    assert refused(remove_building, edited, 0, "church") == "building_absent"
    assert rename_village(edited, 0, "Brume").villages[0].name == "Brume"


def with_cards(**cards):
    table = plan(8)
    return replace(table, villages=(replace(table.villages[0], cards=cards),))


def test_a_plan_that_cannot_be_dealt():
    assert refused(check_plan, with_cards(villager=8)) == "no_wolf"
    assert refused(check_plan, with_cards(werewolf=8)) == "only_wolves"
    assert refused(check_plan, with_cards(werewolf=2, villager=5)) == "deck_size"
    assert refused(check_plan, with_cards(werewolf=2, villager=5, club_ghost=1)) == "card"


def test_warnings_about_the_split():
    assert warned(plan(6)) == warned(plan(20)) == ["turnout"]
    assert warned(plan(20, rules="multivillage")) == ["lone_village"]
    assert warned(plan(16, rules="classic", villages=2)) == ["classic_in_villages", "small_village"]
    assert warned(plan(40, sizes=[12, 28])) == ["uneven"]


def test_warnings_about_cards():
    assert warned(with_cards(villager=8)) == ["no_wolf"]
    assert warned(with_cards(villager=7, werewolf=1)) == ["few_wolves"]
    assert warned(with_cards(villager=5, werewolf=3)) == ["many_wolves"]
    assert warned(with_cards(villager=6, club_lynx=2), [ClubCard("club_lynx", "Lynx", "wolves")]) == []
    assert warned(plan(12, extra=["sister", "brother", "seer", "pyromaniac"])) == [
        "lone_sister",
        "lone_brother",
        "doubled",
        "nothing_to_burn",
    ]


def test_warnings_about_buildings_say_which_village():
    table = add_building(plan(50), 2, "tavern")
    assert warned(table) == ["no_farm", "no_bailiff"]
    assert {caution.village for caution in warnings(table)} == {2}
    assert "no_vagabond" in warned(plan(4, rules="multivillage", deck="simple"))
