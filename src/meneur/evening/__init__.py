"""A game and all that surrounds it on the night: set-up, phones, ballots, chat, timers and bots.

`Evening` is the only way in. It takes the `actions` of `actors`, and gives them `views`. It has no I/O,
thread or clock: whoever holds it says what time it is, and saves its facts.
"""

from meneur.evening.evening import Evening, Opening

__all__ = ["Evening", "Opening"]
