"""A way behind the door, for tests that set a scene or look at an evening's state."""

from collections.abc import Callable
from dataclasses import asdict, dataclass

from meneur.evening import Evening, Opening
from meneur.evening.actions import gm, organiser
from meneur.evening.actions.action import Action
from meneur.evening.actors import Clock, Gm, Organiser

NOBODY = Clock()


@dataclass(frozen=True)
class Staged(Action):
    """Calls a function with the evening's state."""

    takers = (Clock, Organiser)
    function: Callable

    def perform(self, state, actor):
        return self.function(state)


def opening(prepare):
    return Opening([Staged(prepare)] if prepare else [])


def opened(prepare=None, now=1000.0):
    """An evening that no server holds. Its organiser is "owner"."""
    return Evening.open("game", "owner", "salt", now, opening(prepare))


def state_of(evening):
    return evening._state


def stop(state):
    organiser.StopGame().perform(state, Organiser(state.opened.owner))


def correct(state, correction, *, confirmed=True):
    fields = asdict(correction)
    console = Gm(fields.pop("village"))
    gm.Correct(**fields, confirmed=confirmed).perform(state, console)


def cast_for(state, village, token, player, answer):
    gm.EnterBallot(token, player, answer).perform(state, Gm(village))


def close_vote(state, village, token):
    gm.CloseVote(token).perform(state, Gm(village))


def let_bots_play(state, village, token):
    gm.LetBotsPlay(token).perform(state, Gm(village))
