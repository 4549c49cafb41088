"""Asking a smart bot by name, in a tiny game."""

from random import Random

from meneur import Pair
from meneur.bots import Claim, smart_answer

SEEDS = range(12)
CROWD = "Hana, Ivo, Jade, Karl, Léa, Max"


def view_of(room, name):
    return room.game.player_view(room.id(name))


def answers(room, name, claims=()):
    """All that he answers over several seeds, with players by name."""
    view = view_of(room, name)
    names = view.public.names

    def named(answer):
        if isinstance(answer, Pair):
            return answer.option, names[answer.player]
        if isinstance(answer, list):
            return frozenset(map(names.get, answer))
        return names[answer] if type(answer) is int else answer

    return {named(smart_answer(view, claims, Random(seed))) for seed in SEEDS}


def said(room, name, kind, target=None, card=None, day=1):
    return Claim(room.id(name), room.index, day, kind, room.id(target), card)


def seer_accuses(room, seer, target):
    return [said(room, seer, "card", card="seer"), said(room, seer, "wolf", target)]
