"""The sisters wake together and see each other."""

from meneur.engine.mechanics.meetings import meeting, siblings_meet_tonight
from meneur.engine.model.hooks import Call, Card


class Sister(Card):
    name = "sister"


CALL = Call("sisters", Sister.name, due=siblings_meet_tonight, together=meeting("sisters_met"))
