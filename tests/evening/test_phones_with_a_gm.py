import pytest

from meneur.engine.model.commands import Correction, Undo
from meneur.engine.model.errors import Stale
from meneur.evening import timeline
from meneur.evening.table import ballots, devices, timers
from tests.support.evenings import Room
from tests.support.staging import cast_for, close_vote, correct

CARDS = "werewolf werewolf seer villager villager villager"


def at(moment, cards=CARDS, **options):
    room = Room(cards, gm=True, **options)
    room.go_to(moment)
    return room


def token(room):
    return room.state.game.token(0)


def test_phones_are_asked_nothing_unless_the_table_wants_it():
    assert at("seer", phone_days=True).task("Cloé") is None
    assert at("hanging", phone_nights=True).task("Cloé") is None


def test_a_night_action_is_taken_from_its_holders_phone_alone():
    room = at("seer", phone_nights=True)
    assert room.task("Dan") is None
    room.tap("Cloé", "Ben")
    assert room.phone("Cloé").me.known[-1].data["card"] == "werewolf"


def test_the_gm_sees_who_is_missing_votes_for_one_and_closes_the_vote():
    room = at("hanging", phone_days=True)
    room.tap("Cloé", "Ana")
    room.do(cast_for, 0, token(room), room.ids["Dan"], room.ids["Ana"])
    assert ballots.missing(room.state, 0) == [0, 1, 4, 5]
    room.do(close_vote, 0, token(room))
    assert "Ana" not in room.living


def test_time_alone_never_decides_anything():
    room = at("debate", phone_days=True, debate_seconds=10)
    room.do(timers.control, 0, "start")
    room.wait(3600)
    assert room.moment == "debate"


def test_a_vote_that_would_end_the_game_waits_for_the_gm():
    room = at("hanging", "werewolf villager villager villager", phone_days=True)
    for name in room.living:
        room.tap(name, "Ben" if name == "Ana" else "Ana")
    assert room.moment == "hanging"
    assert "Ana" in room.living


def test_ballots_outlast_a_renaming_and_its_undo():
    room = at("hanging", phone_days=True)
    room.tap("Cloé", "Ana")
    room.do(correct, Correction(0, token(room), "rename", 3, text="Daniel"))
    assert ballots.cast_so_far(room.state, 0) == {2: 0}
    stale = token(room)
    room.do(lambda state: timeline.play(state, Undo(0, stale)))
    assert ballots.cast_so_far(room.state, 0) == {2: 0}
    with pytest.raises(Stale):
        room.do(close_vote, 0, stale)


def test_a_substitute_does_not_share_his_seat_with_the_last_phone():
    room = at("debate")
    room.do(correct, Correction(0, token(room), "substitute", 3, text="Zoé"))
    assert 3 not in devices.seated_phones(room.state)


def test_the_timer_runs_stops_and_takes_more_time():
    room = at("debate", debate_seconds=100)
    room.do(timers.control, 0, "start")
    room.wait(40)
    room.do(timers.control, 0, "more")
    assert timers.timer(room.state, 0).ends_at == room.state.now + 90
    room.do(timers.control, 0, "pause")
    room.wait(500)
    assert (timers.timer(room.state, 0).ends_at, timers.timer(room.state, 0).left) == (None, 90)
    room.do(timers.control, 0, "reset")
    assert timers.timer(room.state, 0).left == 100
