"""Games that bots have played, to their end or part of the way."""

from msgspec.structs import replace

from meneur.engine.model.commands import Convoy
from meneur.evening import robots


def played(prepare, until=lambda evening: False):
    """Prepares a game, and has bots answer every step until it is over, or `until` holds."""

    def play(evening):
        evening.opened = replace(evening.opened, salt="salt")  # so that bots always play alike
        prepare(evening)
        game = evening.game
        while not (game.over or until(evening)):
            if game.convoy_ready:
                evening.play(Convoy())
            else:
                play_next_step(evening)

    return play


def play_next_step(evening):
    """In the first village that has one to play."""
    steps = map(evening.game.question, range(len(evening.village_names)))
    robots.play_step(evening, next(at for at, step in enumerate(steps) if step and step.shape != "wait"))


def night_has_fallen(day):
    return lambda evening: all(village.day >= day for village in evening.game.progress())
