"""Who is here, where they sit, what they drew, and the way back from the deal."""

from random import Random

import pytest

from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.setup import Seat, VillageSetup
from meneur.evening import Evening, Opening
from meneur.evening.actions import door, gm, organiser, player, setup
from meneur.evening.actors import Gm, Player, Visitor
from meneur.evening.draft.losses import WouldDiscard
from meneur.evening.options import Options
from meneur.text.sorting import alphabetical
from tests.support.scenes import NAMES
from tests.support.set_ups import OWNER, SetUp
from tests.support.staging import state_of


def seats(game):
    return [[seat.name for seat in village.seats] for village in state_of(game.evening).dealt.villages]


def token(game, village=0):
    return game.evening.console(Gm(village)).game.token


def test_only_those_who_are_ticked_are_seated_and_each_has_his_chair_back():
    game = SetUp(50)
    game.do(setup.CountCard(1, "seer", False))
    before = game.draft
    game.do(door.Tick(None, False))
    assert game.draft.obstacle().key == "setup.error.too_few_players"
    assert game.evening.console(Gm(2)).seating.circles == ()
    came = Random(1).sample(NAMES, 47)
    for name in came:
        game.do(door.Tick([name], True))
    game.do(organiser.Deal())
    assert seats(game) == [[name for name in circle if name in came] for circle in before.circles]
    assert "seer" not in game.draft.plan.villages[1].cards


def test_a_phone_that_takes_a_name_ticks_it():
    game = SetUp(8)
    game.do(door.Tick(["Ana", "Ben"], False))
    game.join("Ana")
    assert game.draft.absent == ("Ben",)


def test_the_absent_stay_listed_in_a_record_and_in_the_next_game():
    game = SetUp(8, absent=["Ben"], title="Noël")
    game.do(organiser.Deal())
    game.do(organiser.StopGame())
    imported = Evening.open("other", "owner", "salt", 0, Opening.of_record(game.evening.record(OWNER)))
    sequel = Evening.open("next", "owner", "salt", 0, imported.sequel(OWNER)).draft(OWNER)
    assert (sequel.absent, sequel.circles, sequel.title) == (("Ben",), game.draft.circles, "Noël (2)")


@pytest.mark.parametrize("sizes", [(15, 20, 15), (19, 13, 18)])
def test_gms_tap_side_by_side_one_tap_a_player_and_the_decks_follow(sizes):
    game, chance = SetUp(50), Random(2)
    game.do(setup.CountCard(1, "seer", False))
    plan, people = game.draft.plan, iter(chance.sample(NAMES, 50))
    rooms = [[], [], []]
    for village in chance.sample(range(3), 50, counts=sizes):
        rooms[village].append(next(people))
        game.do(door.SitDown(rooms[village][-1], confirmed=False), Gm(village))
    assert (game.draft.plan == plan) == (sizes == (15, 20, 15))
    assert game.evening.setup(OWNER).suggested_split is None
    game.do(organiser.Deal())
    assert seats(game) == rooms
    assert "seer" not in game.draft.plan.villages[1].cards


def test_a_gm_mends_his_circle_and_is_asked_before_taking_from_another():
    game = SetUp(30)
    for name in ("Dan", "Ana", "Ana", "Ben"):
        game.do(door.SitDown(name), Gm(0))
    game.do(door.SitDown("Eva", after="Dan"), Gm(0))
    game.do(door.StandUp("Ana"), Gm(0))
    assert game.draft.circles[0][:3] == ("Dan", "Eva", "Ben")
    with pytest.raises(WouldDiscard):
        game.do(door.SitDown("Dan", confirmed=False), Gm(1))
    with pytest.raises(Stale):
        game.do(door.StandUp("Dan"), Gm(1))
    game.do(door.SitDown("Dan"), Gm(1))
    assert (game.draft.circles[1][0], game.draft.sat) == ("Dan", ("Ben", "Eva", "Dan"))
    game.do(door.Tick(["Ana"], False))
    with pytest.raises(Stale, match="not_here"):
        game.do(door.SitDown("Ana"), Gm(0))


def recording_buildings(players, **wishes):
    """With its cards recorded already."""
    game = SetUp(players, options=Options(physical_cards=True), **wishes)
    game.do(organiser.Deal())
    while (so_far := game.evening.console(Gm(0)).recording).asking:
        game.do(gm.RecordCard(so_far.token, min({*so_far.seats} - {*so_far.cards})), Gm(0))
    return game


@pytest.mark.parametrize("players", [4, 20])
def test_buildings_are_recorded_in_a_tap_a_player_at_most(players):
    game = recording_buildings(players, rules="multivillage", villages=1, deck="simple")
    drawn, free = {}, list(range(players))
    while (so_far := game.evening.console(Gm(0)).recording).asking_building:
        drawn[free[-1]] = so_far.asking_building
        game.do(gm.RecordBuilding(so_far.token, free.pop()), Gm(0))
    game.do(gm.ConfirmCards(so_far.token), Gm(0))
    houses = {
        seat.id: seat.building for seat in game.evening.screen().game.villages[0].seats if seat.building
    }
    assert 0 < len(drawn) < players
    assert drawn.items() <= houses.items()
    assert len(houses) == sum(game.draft.plan.villages[0].buildings.values())


def test_buildings_are_recorded_all_or_left_to_the_lots():
    game = recording_buildings(12, rules="multivillage")

    def do(action, *arguments):
        game.do(action(game.evening.console(Gm(0)).recording.token, *arguments), Gm(0))

    lots = [seat.building for seat in state_of(game.evening).dealt.villages[0].seats]
    do(gm.RecordBuilding, 3)
    for refused in ((gm.RecordBuilding, 3), (gm.RecordBuilding, None), (gm.ConfirmCards,)):
        with pytest.raises(Illegal, match="tenant"):
            do(*refused)
    do(gm.TakeCardBack)
    do(gm.ConfirmCards)
    assert [seat.building for seat in game.evening.screen().game.villages[0].seats] == lots


@pytest.mark.parametrize("options", [Options(), Options(physical_cards=True), Options(gm=False)])
def test_a_dealt_game_goes_back_with_all_kept_and_is_dealt_again(options):
    game = SetUp(40, options=options, bots=["Eva"], extra=["thief"], deck="simple")
    ana, ben = game.join("Ana"), game.join("Ben")
    game.do(door.Tick(["Ben"], False))
    before = game.draft
    game.do(organiser.Deal())
    first = game.evening.overview(OWNER).reopen_token
    game.reopen()
    game.restart()
    assert game.draft == before
    assert [(game.evening.phone(p).state, game.evening.phone(p).me) for p in (ana, ben)] == [
        ("lobby", None)
    ] * 2
    assert game.undo().names == ["Ben"]
    game.do(setup.ShuffleSeats())
    game.do(organiser.Deal())
    game.restart()
    held = {chair.name: chair.held_by for chair in game.evening.screen().chairs if chair.held_by}
    assert held == {"Ana": "phone", "Ben": "phone", "Eva": "bot"}
    with pytest.raises(Stale):
        game.do(door.Reopen(first))


def test_what_a_gm_has_corrected_comes_back_to_the_set_up():
    game = SetUp(10, absent=["Ana"])
    ben = game.join("Ben")
    game.do(organiser.Deal(1))
    cards = game.evening.console(Gm(0)).game.secrets
    gone = next(each for each in range(2, 9) if not cards[each].wolf)
    for correction in (
        {"kind": "rename", "player": 0, "text": "Benoît"},
        {"kind": "leave", "player": gone},
        {"kind": "arrive", "text": "Ana"},
        {"kind": "arrive", "text": "Zélie"},
    ):
        game.do(gm.Correct(token(game), **correction), Gm(0))
    stranger = Player(game.do(player.AskForSeat(1), Visitor()))
    table = [seat.name for seat in game.evening.screen().game.villages[0].seats if not seat.went_home]
    game.reopen()
    assert (game.draft.circles, game.draft.absent) == ((tuple(table),), (NAMES[gone + 1],))
    assert (game.evening.phone(ben).name, game.draft.plan.players) == ("Benoît", 10)
    assert (game.evening.phone(stranger).state, game.evening.phone(stranger).name) == ("asking", "Cloé")


def test_a_table_that_was_laid_out_comes_back_as_it_was_laid():
    cards = ["werewolf", "witch", "witch", "villager"]
    game = SetUp(0)
    game.do(organiser.LayOut([VillageSetup("Cave", list(map(Seat, NAMES, cards)))], setup.Wishes()))
    game.reopen()
    (village,) = game.draft.plan.villages
    assert (village.name, village.cards) == ("Cave", {"villager": 1, "werewolf": 1, "witch": 2})


def test_there_is_no_way_back_once_night_has_fallen_in_any_village():
    game = SetUp(30)
    game.do(organiser.Deal())
    way_back = game.evening.overview(OWNER).reopen_token
    while game.evening.screen().game.villages[1].hour != "night":
        assert game.evening.overview(OWNER).reopen_token == way_back
        game.do(gm.LetBotsPlay(token(game, 1)), Gm(1))
    assert game.evening.overview(OWNER).reopen_token is None
    with pytest.raises(Illegal, match="too_late"):
        game.do(door.Reopen(way_back))


def test_a_late_tap_on_the_first_deal_records_no_card_of_the_second():
    game = SetUp(8, options=Options(physical_cards=True))
    game.do(organiser.Deal())
    late = gm.RecordCard(game.evening.console(Gm(0)).recording.token, 0)
    game.reopen()
    game.do(organiser.Deal())
    with pytest.raises(Stale):
        game.do(late, Gm(0))


def test_names_sort_as_a_french_reader_expects():
    names = [
        "Éloïse",
        "Emma",
        "Jean-Luc",
        "Jean Marc",
        "Jeanne",
        "léa",
        "Léo 2",
        "Léo 10",
        "Lucie",
        "Œdipe",
        "Olga",
    ]
    assert sorted(Random(0).sample(names, len(names)), key=alphabetical) == names
