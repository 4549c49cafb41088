"""With no GM, each question of a call has its own time, and nobody else can tell that it was asked."""

from random import Random

import pytest

from meneur.bots import random_answer, random_ballot
from meneur.engine.model.errors import Illegal
from meneur.evening import facts
from meneur.evening.auto_gm import pacing, rounds
from meneur.evening.table import tasks
from tests.support.evenings import Room
from tests.support.scenes import dealt
from tests.support.staging import opened, state_of

CARDS = "werewolf werewolf seer witch villager villager villager villager"
PATIENCE = 45


def kind_asked(room, name):
    task = room.task(name)
    return task and not task.done and task.question.kind


def test_a_pack_that_ties_at_the_last_second_has_a_whole_wait_for_its_run_off():
    room = Room(CARDS)
    room.go_to("wolves")
    room.all_tap()
    room.wait(PATIENCE - 1)
    room.tap("Ana", "Eva")
    room.tap("Ben", "Fil")
    room.wait(PATIENCE - 1)
    room.tap("Ana", "Fil")
    room.tap("Ben", "Fil")
    room.go_to("debate")
    assert "Fil" not in room.living


@pytest.mark.parametrize("heals", [True, False], ids=["at the last second", "after a silence"])
def test_the_poison_has_a_whole_wait(heals):
    room = Room(CARDS)
    room.go_to("wolves")
    room.tap("Ana", "Eva")
    room.tap("Ben", "Eva")
    room.go_to("witch")
    room.all_tap()
    room.wait(PATIENCE - heals)
    if heals:
        room.tap("Dan", "Eva")
    room.all_tap()
    room.wait(PATIENCE - 1)
    room.tap("Dan", "Ana")
    room.go_to("debate")
    assert ("Ana" in room.living, "Eva" in room.living) == (False, heals)


def test_an_infection_has_a_whole_wait_after_a_run_off():
    room = Room("werewolf wolf_father little_girl" + " villager" * 5)
    room.go_to("wolves")
    for pick, girl_is_asked in (("Eva", "peek"), ("Fil", "doze")):
        assert kind_asked(room, "Cloé") == girl_is_asked
        room.all_tap()
        room.wait(PATIENCE - 1)
        room.tap("Ana", pick)
        room.tap("Ben", "Fil")
    room.all_tap()
    room.wait(PATIENCE - 1)
    room.tap("Ben", True)
    assert room.phone("Fil").me.wolf


def test_a_question_that_comes_up_in_a_round_is_kept_for_the_next():
    room = Room(CARDS)
    room.go_to("wolves")
    room.tap("Ana", "Eva")
    room.tap("Ben", "Fil")
    assert not kind_asked(room, "Ana")
    room.all_tap()
    assert [kind_asked(room, name) for name in ("Ana", "Ben", "Eva")] == ["wolves", "wolves", "doze"]


def test_a_second_holder_of_a_card_has_a_whole_wait_and_looks_like_a_slow_dreamer():
    def seen_by_hana(cards, slow):
        room, seen = Room(cards), []
        room.go_to("seer")
        room.all_tap(but=[slow] if slow == "Gus" else [])
        for seconds, name in ((PATIENCE - 1, "Ben"), (PATIENCE, slow)):
            for _ in range(seconds):
                room.wait(1)
                seen.append(room.phone("Hana").voice)
            room.tap(name, "Ana")
        return room, seen

    cards = "werewolf seer seer" + " villager" * 5
    room, for_a_seer = seen_by_hana(cards, "Cloé")
    assert [event.kind for event in room.phone("Cloé").me.known if event.kind == "saw"] == ["saw"]
    assert for_a_seer == seen_by_hana(cards, "Gus")[1]


def test_the_seer_who_taps_last_reads_with_everyone():
    room = Room(CARDS)
    room.go_to("seer")
    room.all_tap()
    room.wait(30)
    room.tap("Cloé", "Ana")
    room.wait(pacing.READING_SECONDS - 1)
    assert {(room.phone(name).voice.reading, room.task(name)) for name in room.living} == {(True, None)}
    room.wait(1)
    assert (room.moment, room.phone("Cloé").voice.reading) == ("wolves", False)


def test_a_call_that_the_release_stored_goes_on_with_its_run_off():
    room = Room(CARDS)
    room.go_to("wolves")
    beat = room.state.pace.beats[0]
    room.state.record(facts.Beat(0, "night/1/wolves", "wolves", beat.earliest, beat.deadline))
    room.restart(after=1)
    for pick in ("Eva", "Fil"):
        room.tap("Ana", pick)
        room.tap("Ben", "Fil")
    room.go_to("debate")
    assert "Fil" not in room.living


def test_whoever_may_not_pass_can_leave_it_to_a_lot_and_nobody_else():
    room = Room("werewolf cupid" + " villager" * 4)
    room.go_to("cupid")
    with pytest.raises(Illegal, match="no_lot"):
        room.do(tasks.answer, 0, room.task("Ana").token, None, by_lot=True)
    room.do(tasks.answer, 1, room.task("Ben").token, None, by_lot=True)
    assert "bound" in [event.kind for event in room.phone("Ben").me.known]


@pytest.mark.parametrize(("players", "seed"), [(18, 2), (30, 3), (45, 4)])
def test_no_call_asks_more_questions_than_it_has_waits(players, seed):
    room, rng, asked = Room(CARDS), Random(seed), {}
    room.evening = opened(dealt(players, seed=seed, gm=False, call_seconds=0, patience_seconds=0))

    def answer_all(state):
        for player in state.names:
            view = state.game.player_view(player)
            if (task := tasks.task_of(state, view)) and not task.done:
                question, beat = task.question, state.pace.beats[view.village]
                if task.sort == "ballot" and pacing.sort_of(beat) == pacing.NIGHT:
                    tokens = asked.setdefault((view.village, pacing.moment_of(beat)), set())
                    tokens.add(state.game.token(view.village))
                    assert len(tokens) <= sum(rounds.plan(view.public, view.village, beat.call))
                given = (
                    random_ballot(question, player, rng) if question.poll else random_answer(question, rng)
                )
                tasks.answer(state, player, task.token, given)

    while room.state.stage == "playing" and state_of(room.evening).game.progress()[0].day < 4:
        room.do(answer_all)
    assert max(map(len, asked.values())) > 1
