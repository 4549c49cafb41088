"""Groups that wake only to see each other."""

from collections.abc import Callable

from meneur.engine.mechanics.asking import ids
from meneur.engine.model.state import Player, Village


def meeting(kind: str) -> Callable[[Village, list[Player]], None]:
    def meet(village: Village, members: list[Player]) -> None:
        village.confide(members, kind, players=ids(members))

    return meet


def siblings_meet_tonight(village: Village) -> bool:
    every = village.settings.siblings_every
    return every > 0 and (village.day - 1) % every == 0
