"""The app as GM: its pace, and what it does when players keep silent."""

import pytest

from meneur.engine.model.errors import Illegal, Stale
from meneur.evening.auto_gm import pacing
from meneur.evening.table import devices, tasks, timers
from tests.support.evenings import Room

# Ana and Ben are the wolves, Cloé the seer and Dan the witch.
CARDS = "werewolf werewolf seer witch villager villager villager villager"


def test_the_game_waits_until_everyone_has_seen_his_card():
    room = Room(CARDS)
    room.all_tap(but=["Hana"])
    room.wait(3600)
    assert room.moment == "welcome"
    room.tap("Hana")
    assert room.moment == "nightfall"


@pytest.mark.parametrize("call", ["seer", "wolves", "witch"])
def test_everyone_has_something_to_tap_in_every_call(call):
    room = Room(CARDS)
    room.go_to(call)
    assert [name for name in room.living if room.task(name) is None] == []


def test_a_call_waits_for_a_sleeper_as_it_does_for_its_card():
    room = Room(CARDS)
    room.go_to("seer")
    room.tap("Cloé", "Ana")
    room.all_tap(but=["Hana"])
    room.wait(30)
    assert room.moment == "seer"
    assert room.task("Ana").question.kind == "doze"
    room.tap("Hana")
    room.wait(pacing.READING_SECONDS)
    assert room.moment == "wolves"


def test_a_call_lasts_its_least_time_however_quick_the_table():
    room = Room(CARDS, call_seconds=8)
    room.go_to("seer")
    room.tap("Cloé", "Ana")
    room.all_tap()
    room.wait(7)
    assert room.moment == "seer"
    room.wait(1)
    assert room.moment == "wolves"


def test_the_pack_sees_its_picks_and_may_change_them():
    room = Room(CARDS)
    room.go_to("wolves")
    room.tap("Ana", "Eva")
    assert room.task("Ben").picks == {room.ids["Ana"]: room.ids["Eva"]}
    assert room.task("Cloé").picks == {}
    room.tap("Ana", "Fil")
    room.tap("Ben", "Fil")
    room.go_to("debate")
    assert "Fil" not in room.living
    assert "Eva" in room.living


@pytest.mark.parametrize(("silence", "deaths"), [("pass", 0), ("lot", 1)])
def test_a_silent_pack_passes_or_draws_lots(silence, deaths):
    room = Room("werewolf villager villager villager villager", silence=silence)
    room.go_to("debate")
    assert len(room.living) == 5 - deaths


def test_what_may_not_be_passed_is_drawn_by_lot():
    room = Room("werewolf villager villager villager villager", settings={"wolves_may_pass": False})
    room.go_to("debate")
    assert len(room.living) == 4


def test_a_table_may_choose_to_wait_for_ever():
    room = Room(CARDS, patience_seconds=0)
    room.go_to("seer")
    room.wait(3600)
    assert room.moment == "seer"
    room.do(pacing.hurry, 0)
    room.wait(pacing.READING_SECONDS)
    assert room.moment == "wolves"


def test_a_table_that_has_walked_away_is_waited_for():
    room = Room(CARDS)
    room.go_to("seer")
    room.wait(24 * 3600)
    assert room.village.day <= 2
    assert room.evening.wake_at is None
    asleep_at = room.moment
    room.tap("Hana")
    room.wait(2 * 45 + pacing.READING_SECONDS)
    assert room.moment != asleep_at


def test_a_majority_ends_the_debate():
    room = Room(CARDS)
    room.go_to("debate")
    for name in room.living[:4]:
        room.tap(name)
    assert room.moment == "debate"
    room.tap(room.living[4])
    assert room.moment == "hanging"


def test_the_debate_ends_with_its_timer():
    room = Room(CARDS, debate_seconds=60)
    room.go_to("debate")
    room.wait(59)
    assert room.moment == "debate"
    room.wait(1)
    assert room.moment == "hanging"


def test_the_hanging_is_counted_once_all_have_voted():
    room = Room(CARDS)
    room.go_to("hanging")
    for name in room.living[1:]:
        room.tap(name, "Ana")
    assert "Ana" in room.living
    room.tap("Ana", "Cloé")
    assert "Ana" not in room.living


def test_a_majority_pauses_and_the_time_left_is_kept():
    room = Room(CARDS)
    room.go_to("seer")
    room.wait(15)
    for player in range(4):
        room.do(pacing.want_pause, player, True)
    assert not pacing.is_paused(room.state, 0)
    room.do(pacing.want_pause, 4, True)
    room.wait(600)
    assert (room.moment, room.task("Cloé")) == ("seer", None)
    room.do(pacing.want_pause, 0, False)
    room.wait(29 + pacing.READING_SECONDS)
    assert room.moment == "seer"
    room.wait(1)
    assert room.moment == "wolves"


def test_a_pause_stops_the_debate_timer():
    room = Room(CARDS, debate_seconds=100)
    room.go_to("debate")
    room.wait(40)
    for player in range(5):
        room.do(pacing.want_pause, player, True)
    room.wait(600)
    room.do(pacing.want_pause, 0, False)
    assert timers.timer(room.state, 0).ends_at == room.state.now + 60


def test_a_restart_keeps_ballots_and_a_deadline_that_is_still_to_come():
    room = Room(CARDS)
    room.go_to("wolves")
    room.tap("Ana", "Eva")
    before = room.phone("Ben")
    room.restart(after=5)
    assert room.phone("Ben") == before


def test_a_deadline_missed_while_the_server_was_down_starts_again():
    room = Room(CARDS)
    room.go_to("seer")
    room.restart(after=3600)
    room.wait(44 + pacing.READING_SECONDS)
    assert room.moment == "seer"
    room.wait(1)
    assert room.moment == "wolves"


@pytest.mark.parametrize(("who", "takes"), [("Ben", True), ("Cloé", False)])
def test_everyone_is_asked_a_secret_question_and_only_its_card_counts(who, takes):
    room = Room("werewolf servant villager villager seer villager")
    room.go_to("hanging")
    for name in room.living:
        room.tap(name, "Fil" if name == "Eva" else "Eva")
    assert room.task("Ben").question.shape == room.task("Cloé").question.shape == "yes_no"
    room.tap(who, True)
    room.go_to("nightfall")
    assert room.phone("Ben").me.card == ("seer" if takes else "servant")


def test_a_tap_is_taken_once_and_only_from_its_own_phone():
    room = Room(CARDS)
    room.go_to("seer")
    token = room.task("Eva").token
    with pytest.raises(Stale):
        room.do(tasks.answer, room.ids["Fil"], token, None)
    room.tap("Eva")
    with pytest.raises(Stale):
        room.do(tasks.answer, room.ids["Eva"], token, None)


def test_an_illegal_answer_changes_nothing():
    room = Room(CARDS)
    room.go_to("wolves")
    facts_before = len(room.state.log)
    with pytest.raises(Illegal):
        room.tap("Ana", "Ben")
    assert len(room.state.log) == facts_before


def test_one_person_plays_a_whole_game_with_bots():
    room = Room(CARDS)
    for player in range(7):
        room.do(devices.set_bot, player, True)
    room.go_to(None)
    assert room.state.stage == "over"
    assert any(message.claim for message in room.state.chat.messages.values())
