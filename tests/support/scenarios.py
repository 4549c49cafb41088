"""Plays a scenario that is written in a test.

game = holds('''
    villages:
      Bourg:
        players: {Ana: werewolf, Ben: seer, Cloé: villager, Dan: villager}
    play:
      - night: {Bourg: [seer: Ana, wolves: Dan]}
''')
assert game.report["dead"] == {"Dan": "wolves"}
assert game.events("saw") == [{"player": "Ben", "target": "Ana", "card": "werewolf"}]
assert game.audiences("saw") == [["Ben"]]
"""

from textwrap import dedent

from meneur.scenario import Fault, play, read_scenario
from meneur.text import Wording


class Replay:
    """What came of a scenario, with names where the engine has ids."""

    def __init__(self, played):
        self.world = played.world
        self.reports = played.reports

    @property
    def report(self):
        """The last phase's."""
        return self.reports[-1]

    def events(self, kind):
        """The data of each event of this kind, in order."""
        return [{key: self._named(key, value) for key, value in e.data.items()} for e in self._of(kind)]

    def audiences(self, kind):
        """Who heard each event of this kind: None is everyone, and an empty list the GM alone."""
        return [None if e.public else self._named("players", e.audience) for e in self._of(kind)]

    def _of(self, kind):
        return [event for event in self.world.events if event.kind == kind]

    def _named(self, key, value):
        if key in ("player", "target"):
            return self.world.players[value].name
        if key == "players":
            return [self.world.players[player].name for player in value]
        return self.world.villages[value].name if key == "village" else value


def holds(text):
    """Fails the test, with the runner's own message, unless every step and `expect` holds."""
    __tracebackhide__ = True
    try:
        played = play(read_scenario(dedent(text)))
        if played.fault:
            raise played.fault
    except Fault as fault:
        raise AssertionError(fault.explain(Wording("en"), "scenario")) from None
    return Replay(played)
