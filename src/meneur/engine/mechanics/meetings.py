"""Groups that wake only to see each other."""

from collections.abc import Callable

from meneur.engine.mechanics.asking import ids
from meneur.engine.mechanics.calls import could_act_here
from meneur.engine.mechanics.powers import has_power, is_known_to_be_cursed
from meneur.engine.model.hooks import Call
from meneur.engine.model.state import Player, Village


def meeting(kind: str) -> Callable[[Village, list[Player]], None]:
    def meet(village: Village, members: list[Player]) -> None:
        village.confide(members, kind, players=ids(members))

    return meet


def siblings_meet_tonight(village: Village, how: str = "apart") -> bool:
    every = village.settings.siblings_every
    return village.settings.siblings_meet == how and every > 0 and (village.day - 1) % every == 0


def siblings_together(*cards: str) -> Call:
    """One call for the holders of all these cards, in place of a call for each."""

    def is_due(village: Village) -> bool:
        return siblings_meet_tonight(village, "together") and any(
            card in village.world.book.cards
            and could_act_here(village, card)
            and not is_known_to_be_cursed(village, card)
            for card in cards
        )

    def wakes(village: Village) -> list[Player]:
        return [player for player in village.living if player.power in cards and has_power(village, player)]

    return Call("siblings", None, due=is_due, wakes=wakes, together=meeting("siblings_met"))
