"""A game and all that surrounds it on the night: set-up, phones, ballots, chat, timers and bots.

An `Evening` is the sum of the facts in its log. The other modules act on one by recording more facts,
and a `Host` saves those before anyone hears of them. Nothing here knows of HTTP.
"""
