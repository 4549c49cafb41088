"""With no GM, a call's further questions and a stalled game tell nothing, even to whoever counts seconds."""

import pytest

from tests.support.evenings import Room

pytestmark = pytest.mark.secrecy

PACK = "werewolf werewolf witch" + " villager" * 5
FATHER = "werewolf wolf_father witch" + " villager" * 5


def night(cards, plays, *, slow=44):
    """All that Hana and the screen see, second by second. Ana, Ben and Cloé answer after `slow` seconds."""
    room, seen, asked = Room(cards), [], []
    room.go_to("wolves")
    while room.village.hour == "night":
        room.all_tap(but=("Ana", "Ben", "Cloé"))
        beat = room.state.pace.beats[0]
        for name in ("Ana", "Ben", "Cloé") if room.state.now - beat.began >= slow else ():
            if (task := room.task(name)) and not task.done:
                asked.append(task.question.kind)
                room.tap(name, plays.get((name, task.question.kind, beat.round)))
                seen.append((room.state.now, room.phone("Hana"), room.evening.screen()))
        room.wait(1)
        seen.append((room.state.now, room.phone("Hana"), room.evening.screen()))
    return seen, asked


def bite(name, number=1):
    return {("Ana", "wolves", number): name, ("Ben", "wolves", number): name}


TIE = {("Ana", "wolves", 1): "Dan", ("Ben", "wolves", 1): "Eva"}
TWINS = {
    "a run-off": (PACK, bite("Eva"), TIE | bite("Eva", 2)),
    "two questions for the witch or one": (PACK, bite("Eva") | {("Cloé", "heal", 1): "Eva"}, {}),
    "an infection after a run-off": (FATHER, {}, TIE | bite("Eva", 2) | {("Ben", "infect", 3): True}),
}


@pytest.mark.parametrize("name", TWINS)
def test_a_further_question_shows_nothing_however_slowly_it_is_answered(name):
    cards, one, other = TWINS[name]
    (seen, asked), (seen_too, asked_too) = night(cards, one), night(cards, other)
    assert asked != asked_too
    assert seen == seen_too


def test_a_stalled_night_names_nobody_for_his_card():
    def stalled(cards):
        room = Room(cards + " fox defender raven witch piper werewolf", settings={"piper_may_pass": True})
        room.go_to("defender")
        room.wait(24 * 3600)
        assert (room.village.hour, room.evening.screen().squares[0].awaited.stalled) == ("night", True)
        return room.evening.screen()

    assert stalled("seer villager") == stalled("villager seer")
