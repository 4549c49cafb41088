"""Games that bots have played, to their end or part of the way."""

from msgspec.structs import replace

from meneur.engine.model.commands import Convoy
from meneur.evening import timeline
from meneur.evening.table import bot_seats


def played(prepare, until=lambda state: False):
    """Prepares a game, and has bots answer every step until it is over, or `until` holds."""

    def play(state):
        state.opened = replace(state.opened, salt="salt")  # so that bots always play alike
        prepare(state)
        game = state.game
        while not (game.over or until(state)):
            if game.convoy_ready:
                timeline.play(state, Convoy())
            else:
                play_next_step(state)

    return play


def play_next_step(state):
    """In the first village that has one to play."""
    steps = map(state.game.question, range(len(state.village_names)))
    bot_seats.play_step(state, next(at for at, step in enumerate(steps) if step and step.shape != "wait"))


def night_has_fallen(day):
    return lambda state: all(village.day >= day for village in state.game.progress())
