"""A club's routes through every edit of the draft, and rules changed in play through the door."""

from dataclasses import replace

import pytest

from meneur import Refusal
from meneur.evening import Evening, Opening
from meneur.evening.actions import organiser, setup
from meneur.evening.archive.writing import write_record
from meneur.evening.draft import dealing, reopening
from meneur.evening.draft.saved import HouseRules
from meneur.evening.table import chat
from tests.engine.test_readings import OWN, routes
from tests.support.door import ORGANISER, Door
from tests.support.endings import night_has_fallen, play_next_step, played
from tests.support.scenes import NAMES, dealt, offline, table
from tests.support.staging import opened, state_of

RENAMED = routes(Nord="Aval Aval", Bourg="Aval Aval", Aval="Nord Bourg")


def drafted(*edits, players=50, **settings):
    wished = setup.Wishes(NAMES[:players], settings=settings).draft()
    evening = opened(lambda state: dealing.redraft(state, wished))
    for edit in edits:
        evening.apply(ORGANISER, edit, 1000.0)
    return state_of(evening)


def test_routes_follow_a_village_that_is_renamed():
    state = drafted(replace(setup.RenameVillage(0, "Nord"), confirmed=False), organiser.Deal(), routes=OWN)
    assert state.game.public_view().settings.routes == RENAMED


def test_routes_stay_in_their_places_when_two_villages_exchange_names():
    renames = [setup.RenameVillage(*each) for each in ((0, "Nord"), (2, "Amont"), (0, "Aval"))]
    wanted = routes(Aval="Amont Amont", Bourg="Amont Amont", Amont="Aval Bourg")
    assert drafted(*renames, routes=OWN).draft.departures == {"routes": wanted}


def test_routes_wait_while_there_are_two_villages():
    assert drafted(setup.Split(2), organiser.Deal(), routes=OWN).game.public_view().settings.routes == "hub"
    back = drafted(setup.Split(2), setup.RenameVillage(0, "Nord"), setup.Split(3), routes=OWN)
    assert back.draft.departures == {"routes": RENAMED}


def test_saved_routes_go_by_name_and_otherwise_by_place():
    backwards = HouseRules("multivillage", {"routes": dict(reversed(OWN.items()))})
    assert drafted(setup.UseSaved(backwards)).draft.departures == {"routes": OWN}
    saved = HouseRules.of(drafted(routes=OWN).draft)
    assert drafted(setup.RenameVillage(0, "Nord"), setup.UseSaved(saved)).draft.departures == {
        "routes": RENAMED
    }


@pytest.mark.parametrize(("players", "key"), [(50, "error.unknown.village"), (30, "error.routes.three")])
def test_a_table_for_other_villages_is_refused(players, key):
    for edits, settings in (([setup.ChangeSettings({"routes": RENAMED})], {}), ([], {"routes": RENAMED})):
        with pytest.raises(Refusal) as refused:
            drafted(*edits, players=players, **settings)
        assert refused.value.key == key


def test_going_back_to_the_set_up_keeps_a_rule_changed_since_the_deal():
    state = drafted(organiser.Deal(), organiser.ChangeRules({"routes": OWN, "last_day": 5}))
    reopening.reopen(state, reopening.token(state))
    assert state.draft.departures == {"routes": OWN, "last_day": 5}


def test_a_change_during_a_vote_costs_no_ballot_and_outlasts_a_restart():
    door = Door(table("werewolf villager villager villager villager")).go_to("election")
    door.vote(Ana="Ben")
    door.apply(ORGANISER, organiser.ChangeRules({"ties": "runoff", "last_day": 3}))
    door.restart()
    assert door.cast() == {"Ana": "Ben"}
    assert door.evening.overview(ORGANISER).pending_settings == {"ties": "runoff"}


def test_a_record_has_what_is_in_force_and_what_is_waiting():
    def amended(state):
        dealt(50)(state)
        organiser.ChangeRules({"routes": OWN, "night_order": "published"}).perform(state, ORGANISER)

    state = offline(played(amended, night_has_fallen(2)))
    organiser.ChangeRules({"routes": "ring", "last_day": 3}).perform(state, ORGANISER)
    play_next_step(state)
    copy = state_of(Evening.open("copy", "owner", "salt", 2000.0, Opening.of_record(write_record(state))))
    assert copy.game.public_view() == state.game.public_view()
    assert (copy.game.public_view().settings.routes, copy.game.pending_settings) == (OWN, {"routes": "ring"})


def test_siblings_who_wake_together_share_one_channel():
    door = Door(table("werewolf sister brother villager villager", siblings_meet="together"), chat=True)
    state = state_of(door.go_to("wolves").evening)
    rooms = [
        {channel.name for channel in chat.channels(state, state.game.player_view(at))} for at in (1, 2, 3)
    ]
    assert rooms == [{"village", "siblings"}, {"village", "siblings"}, {"village"}]
