"""The brothers wake together and see each other."""

from meneur.engine.mechanics.meetings import meeting, siblings_meet_tonight
from meneur.engine.model.hooks import Call, Card


class Brother(Card):
    name = "brother"


CALL = Call("brothers", Brother.name, due=siblings_meet_tonight, together=meeting("brothers_met"))
