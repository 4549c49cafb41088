"""With no GM, the game goes on while anyone answers, and says whom it waits for."""

import pytest

from meneur.evening import facts
from meneur.evening.auto_gm import pacing
from meneur.evening.table import chat, devices, tasks
from tests.support.evenings import Room

CARDS = "werewolf werewolf seer witch villager villager villager villager"
VILLAGE = "werewolf:farm seer:farm witch:bailiff fox defender raven" + " villager" * 6
HOUR = 3600


def awaited(room, village=0):
    return room.evening.screen().squares[village].awaited


def answer_for(room, players):
    """Each of them answers what he is asked, with the last player that he may name."""

    def answer(state):
        for player in players:
            if (task := tasks.task_of(state, state.game.player_view(player))) and not task.done:
                question = task.question
                named = question.nameable_by(player) if question.shape == "player" else ()
                given = named[-1] if named else None
                must = given is None and not (question.may_pass or question.poll)
                tasks.answer(state, player, task.token, given, by_lot=must)

    room.do(answer)


def play_until(room, players, condition, *, seconds=2 * HOUR):
    for _ in range(seconds // 5):
        if condition():
            return
        answer_for(room, players)
        if not condition():
            room.wait(5)
    raise AssertionError(f"It never came: {room.state.game.progress()}")


def two_villages(**options):
    return Room(VILLAGE, VILLAGE, rules="multivillage", **options)


def on_the_road(room):
    return [player for player in room.state.names if room.state.pace.is_on_the_road(player)]


@pytest.fixture
def lone_human():
    """Ana, who has seen her card and says no more, among bots. The other village is all people."""
    room = two_villages()
    for player in range(1, 12):
        room.do(devices.set_bot, player, True)
    room.tap("Ana")
    return room


def test_a_village_whose_only_human_is_silent_goes_on_while_another_answers(lone_human):
    room = lone_human
    play_until(room, range(12, 24), lambda: on_the_road(room) or pacing.stalled_villages(room.state))
    assert max(fact.silences for fact in room.state.log if isinstance(fact, facts.Beat)) > 6
    assert not pacing.stalled_villages(room.state)


def test_the_convoy_says_which_village_it_waits_for(lone_human):
    room = lone_human
    play_until(room, range(12, 24), lambda: room.state.game.progress()[1].step == "convoy")
    assert awaited(room, 1).villages == [0]


def test_once_every_village_is_silent_all_are_told_and_one_tap_wakes_them_all(lone_human):
    room = lone_human
    answer_for(room, range(12, 24))
    room.wait(24 * HOUR)
    assert room.evening.wake_at is None
    assert awaited(room, 0).stalled
    assert awaited(room, 1).stalled
    answer_for(room, [23])
    assert not pacing.stalled_villages(room.state)
    assert room.evening.wake_at is not None


def test_the_dead_can_set_a_stalled_game_going():
    room = Room(CARDS)
    room.go_to("wolves")
    room.tap("Ana", "Eva")
    room.tap("Ben", "Eva")
    room.go_to("debate")
    assert room.task("Eva") is None
    room.wait(24 * HOUR)
    assert awaited(room).stalled
    room.tap("Eva")
    assert (room.task("Eva"), room.state.pace.taps(0)) == (None, {})
    assert room.evening.wake_at == room.state.now + 45


def test_who_is_late_is_told_by_day_and_never_at_night():
    room = Room(CARDS, patience_seconds=0)
    room.go_to("seer")
    room.all_tap(but=["Hana"])
    assert (awaited(room).everyone, awaited(room).players) == (True, ())
    play_until(room, range(8), lambda: room.moment == "hanging")
    answer_for(room, range(1, 8))
    assert awaited(room).players == [0]


def test_a_pause_request_lapses_with_its_player_and_can_always_be_released():
    room = Room(CARDS)
    room.go_to("wolves")
    room.do(pacing.want_pause, room.ids["Eva"], True)
    room.tap("Ana", "Eva")
    room.tap("Ben", "Eva")
    assert room.evening.screen().squares[0].pause_wanted_by == (room.ids["Eva"],)
    room.go_to("debate")
    assert room.evening.screen().squares[0].pause_wanted_by == ()
    room.do(pacing.want_pause, room.ids["Eva"], False)


def test_a_pause_request_does_not_wait_for_a_player_to_come_back():
    room = Room(CARDS)
    room.do(pacing.want_pause, 0, True)
    for plays in (True, False):
        room.do(devices.set_bot, 0, plays)
    assert room.evening.screen().squares[0].pause_wanted_by == ()


def test_a_pause_keeps_the_time_to_read():
    room = Room(CARDS)
    room.go_to("seer")
    room.tap("Cloé", "Ana")
    room.all_tap()
    room.do(lambda state: [pacing.want_pause(state, player, True) for player in range(5)])
    room.wait(HOUR)
    room.do(pacing.want_pause, 0, False)
    assert room.phone("Cloé").voice.reading


@pytest.mark.parametrize("call_seconds", [6, 15, 120])
@pytest.mark.parametrize("clock_step", [0, -5, -HOUR])
@pytest.mark.parametrize("moment", ["nightfall", "seer", "debate", "hanging"])
def test_hurry_ends_any_wait_whatever_the_clock_has_done(moment, clock_step, call_seconds):
    room = Room(CARDS, call_seconds=call_seconds)
    room.go_to(moment)
    room.state.now += clock_step
    room.do(pacing.hurry, 0)
    room.wait(pacing.READING_SECONDS if moment == "seer" else 0)
    assert room.moment != moment


def test_a_call_longer_than_the_patience_is_not_taken_for_a_restart():
    room = Room(CARDS, call_seconds=120)
    room.go_to("seer")
    room.wait(120)
    assert room.moment == "wolves"


def test_a_tap_is_enough_after_the_clock_has_stepped_back():
    room = Room(CARDS)
    room.go_to("seer")
    room.state.now -= HOUR
    room.tap("Hana")
    room.wait(45 + pacing.READING_SECONDS)
    assert room.moment == "wolves"


def test_the_chat_stays_open_after_the_clock_has_stepped_back():
    room = Room(CARDS, chat=True)
    for _ in range(chat.BURST):
        room.do(chat.send, 0, "village", "Hello")
    room.state.now -= HOUR
    room.do(chat.send, 0, "village", "Again")
    assert room.phone("Ben").channels[0].lines[-1].text == "Again"


@pytest.fixture
def arrival():
    """The first convoy has just left. Gives the room, and those who travel to its first village."""
    room = two_villages()
    play_until(room, range(24), lambda: on_the_road(room))
    return room, [room.state.names[player] for player in awaited(room).players]


def test_a_village_waits_for_its_newcomers_who_may_sit_down_in_any_order(arrival):
    room, (first, second) = arrival
    room.wait(pacing.ROAD_SECONDS - 10)
    room.tap(second)
    assert (room.moment, awaited(room).players) == ("handover", [room.ids[first]])
    room.tap(first)
    assert room.moment != "handover"


def test_directions_stay_until_they_are_seen_though_the_village_has_had_to_begin(arrival):
    room, (late, _) = arrival
    others = [player for player in range(24) if player != room.ids[late]]
    play_until(room, others, lambda: room.moment == "seer")
    room.restart(after=1)
    assert room.task(late).question.kind == "handover"
    room.tap(late)
    assert room.task(late).question.kind in ("doze", "seer")
    assert not room.task(late).done


def test_an_arrival_that_the_release_stored_goes_on(arrival):
    room, newcomers = arrival
    past = [fact for fact in room.state.log if not isinstance(fact, facts.Road)]
    room.evening._load(
        [*past, facts.Beat(0, f"step/{room.state.game.token(0)}", None, 0, None)], room.state.now
    )
    [asked] = [name for name in newcomers if room.task(name)]
    room.tap(asked)
    [other] = [name for name in newcomers if room.task(name)]
    room.tap(other)
    assert room.moment != "handover"
