import pytest

from meneur.engine.model.commands import Correction
from meneur.engine.model.errors import Illegal
from meneur.evening.table import guesses
from tests.support.evenings import Room
from tests.support.staging import correct, stop

WOLF, OTHER_WOLF, INNOCENT, GHOST = 0, 1, 2, 6


def kill(room, player):
    room.do(correct, Correction(0, room.state.game.token(0), "kill", player))
    room.go_to("debate")


@pytest.fixture
def room():
    room = Room("werewolf werewolf villager villager villager villager villager", gm=True)
    room.go_to("debate")
    kill(room, GHOST)
    return room


def test_a_wolf_scores_a_point_and_anyone_else_loses_one(room):
    room.do(guesses.guess, GHOST, [WOLF, OTHER_WOLF, INNOCENT])
    room.do(stop)
    assert guesses.scores(room.state) == [guesses.Score(GHOST, [WOLF, OTHER_WOLF], [INNOCENT], 1)]


def test_no_score_is_told_before_the_end(room):
    room.do(guesses.guess, GHOST, [WOLF])
    with pytest.raises(Illegal):
        guesses.scores(room.state)


def test_only_the_dead_guess_and_only_at_the_living(room):
    kill(room, WOLF)
    for player, suspect in ((INNOCENT, OTHER_WOLF), (GHOST, WOLF)):
        with pytest.raises(Illegal, match="guess"):
            room.do(guesses.guess, player, [suspect])


def test_a_guess_cannot_be_taken_back_once_its_suspect_is_dead(room):
    room.do(guesses.guess, GHOST, [INNOCENT, WOLF])
    kill(room, INNOCENT)
    room.do(guesses.guess, GHOST, [OTHER_WOLF])
    assert room.state.guesses.suspects[GHOST] == (INNOCENT, OTHER_WOLF)
