"""The settings for a club that reads its texts otherwise."""

import pytest

from meneur import Refusal
from tests.engine.tabletop import InTurn, convoy, village, villages

AMONT = "Ana werewolf, Ben *, Cloé, Dan, Eva, Fil"
BOURG = "Gus werewolf, Hana @farm *, Ivo @farm, Jade, Karl, Léo, Maud"
AVAL = "Noé werewolf, Olga *, Paul, Rose, Sam, Théo"
TOWN = "Ana werewolf, Ben @farm *, Cloé @farm, Dan @bailiff, Eva @church, Fil @barber, Gus, Hana"


def routes(**entries):
    return {
        name: dict(zip(("captain", "council"), ends.split(), strict=True)) for name, ends in entries.items()
    }


OWN = routes(Amont="Aval Aval", Bourg="Aval Aval", Aval="Amont Bourg")


def test_each_exile_takes_the_road_of_the_table():
    amont, bourg, aval = villages(AMONT, BOURG, AVAL, routes=OWN)
    amont.night().day(captain_exile="Cloé")
    bourg.night().day(captain_exile="Jade", council_exile="Karl")
    aval.night().day(captain_exile="Paul")
    convoy(amont)
    assert ("Paul" in amont.living, len(bourg.living)) == (True, 5)
    assert {"Cloé", "Jade", "Karl"} < set(aval.living)


def test_villages_are_neighbours_if_an_entry_of_either_names_the_other():
    rooms = villages(AMONT, BOURG, AVAL, routes=OWN, desertion_at=8)
    refuges = [list(room.until("desert").question.options) for room in rooms]
    assert refuges == [["Aval"], ["Aval"], ["Amont", "Bourg"]]


@pytest.mark.parametrize(
    ("table", "lines", "key"),
    [
        (OWN, [AMONT, AVAL], "error.routes.three"),
        (routes(Amont="Aval Aval", Aval="Amont Amont"), [AMONT, AVAL], "error.routes.three"),
        (OWN | {"Amont": {"captain": "Aval"}}, [AMONT, BOURG, AVAL], "error.routes.entries"),
        (OWN | routes(Amont="Amont Aval"), [AMONT, BOURG, AVAL], "error.routes.itself"),
        (OWN | routes(Amont="Lyon Aval"), [AMONT, BOURG, AVAL], "error.unknown.village"),
        (routes(A="B C", B="C A", C="A B"), [AMONT, BOURG, AVAL], "error.unknown.village"),
    ],
)
def test_any_other_table_is_refused(table, lines, key):
    with pytest.raises(Refusal) as refused:
        villages(*lines, routes=table)
    assert refused.value.key == key


@pytest.mark.parametrize(("counts", "is_offered"), [("living", False), ("non_wolves", True)])
def test_desertion_may_count_only_those_who_are_not_wolves(counts, is_offered):
    amont, _ = villages(AMONT, AVAL, desertion_at=5, desertion_counts=counts)
    assert ("desert" in amont.night().day(captain_exile="Cloé").asked) == is_offered


def test_a_bailiff_may_ask_until_one_eviction_is_granted_but_for_nobody_twice():
    town = village(TOWN, eviction="until_granted").until("debate")
    town.until("debate", evict="Eva", consent=False)
    assert town.powers["evict"] == ["Cloé", "Fil"]
    town.until("debate", evict="Fil", consent=True, house=("barber", "Gus"))
    assert "evict" not in town.powers


def test_a_new_bailiff_cannot_name_the_same_holder_either():
    town = village(TOWN, eviction="until_granted").until("debate")
    town.until("debate", evict="Eva", consent=False).correct("house", "Gus", "bailiff")
    assert "Eva" not in town.powers["evict"]


@pytest.mark.parametrize(("heir", "count"), [("farmer", 1), ("anyone", 7)])
def test_the_heir_may_be_anyone(heir, count):
    assert len(village(TOWN, heir=heir).until("successor", wolves="Ben").choices) == count


def test_an_heir_may_be_elected_when_vacancies_are_filled():
    town = village(TOWN, heir="elected").night(wolves="Ben")
    assert ("successor" in town.asked, town.captain) == (False, None)
    assert town.until("debate", house=("farm", "Gus"), election="Gus").captain == "Gus"


CURSED = "Ana wolf_father, Ben elder, Cloé seer, Dan, Eva, Fil, Gus, Hana"


@pytest.mark.parametrize("spares", [True, False])
def test_the_curse_may_take_an_infected_players_power_and_its_call(spares):
    room = village(CURSED, curse_spares_wolves=spares).night(seer="Dan", wolves="Cloé", infect=True)
    room.day(hanging="Ben").night(**({"seer": "Dan"} if spares else {}), wolves="Eva")
    assert ("seer" in room.calls) == spares
    assert (room.wolves, room.dead["Eva"]) == (["Ana", "Cloé"], "wolves")


def test_a_curse_that_nobody_knows_of_leaves_its_calls_in():
    room = village(CURSED, curse_spares_wolves=False, reveal_cards=False).night(seer="Dan")
    room.day(hanging="Ben").night()
    assert "seer" in room.calls
    assert "seer" not in room.asked


def test_a_cursed_wild_child_still_turns():
    room = village("Ana werewolf, Ben elder, Cloé wild_child, Dan, Eva, Fil, Gus", curse_spares_wolves=False)
    room.night(wild_child="Dan").day(hanging="Ben").night(wolves="Dan")
    assert room.wolves == ["Ana", "Cloé"]


@pytest.mark.parametrize(("counts", "bites"), [("village", True), ("game", False)])
def test_the_big_bad_wolf_may_tire_of_a_death_elsewhere_from_the_next_convoy(counts, bites):
    lines = AMONT.replace("werewolf", "big_bad_wolf"), AVAL.replace("Sam", "Sam werewolf")
    amont, aval = villages(*lines, big_bad_wolf_counts=counts, desertion_at=0)
    aval.night().day(hanging="Sam", captain_exile="Paul")
    assert "big_bad_wolf" in amont.night().asked
    convoy(amont.day(captain_exile="Cloé"))
    assert ("big_bad_wolf" in amont.night().asked) == bites


def test_sisters_and_brothers_may_wake_at_one_call():
    room = village(
        "Ana werewolf, Ben brother, Cloé sister, Dan brother, Eva", siblings_meet="together"
    ).night()
    assert room.calls == ["siblings", "wolves"]
    assert room.told("Cloé", "siblings_met") == [{"players": ["Ben", "Cloé", "Dan"]}]
    assert room.told("Eva", "siblings_met") == []


@pytest.mark.parametrize(("hanged", "outcome"), [("Eva", "wolves"), (None, "village")])
def test_on_the_last_day_one_wolf_in_four_wins_on_points(hanged, outcome):
    room = village("Ana werewolf, Ben, Cloé, Dan, Eva", last_day=1).night().day(hanging=hanged)
    assert (room.outcome, room.public.on_points) == (outcome, True)
    assert ("Ana" in room.winners) == (outcome == "wolves")


def test_a_victory_on_the_last_day_is_not_on_points():
    room = village("Ana werewolf, Ben, Cloé, Dan, Eva", last_day=1).night().day(hanging="Ana")
    assert (room.outcome, room.public.on_points) == ("village", False)


def test_on_points_there_may_be_no_winner():
    room = village("Ana white_wolf, Ben, Cloé, Dan", last_day=1).night().day()
    assert (room.outcome, room.winners) == ("wolves", [])


def test_the_last_day_has_its_succession_but_no_exile_and_no_wait():
    amont, aval = villages(AMONT, AVAL, last_day=1, desertion_at=8)
    amont.night().day(hanging="Ben", successor=InTurn("Dan"))
    assert not {"desert", "captain_exile"} & set(amont.asked)
    assert (amont.outcome, aval.outcome) == ("village", "playing")
