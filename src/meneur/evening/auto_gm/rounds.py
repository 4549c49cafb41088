"""How often a call of the night asks everyone. It is worked out from public facts, so it tells nothing.

A call has a round for each question that it could bring, such as the pack's run-off or the witch's poison.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from meneur.engine.catalogue import NIGHTS
from meneur.engine.model.hooks import Call
from meneur.engine.views import PublicView
from meneur.evening.auto_gm.peeking import SPY

_COPIES_IN_A_SECRET_DECK = 2


class Plan(NamedTuple):
    rounds: int
    spare: int  # questions for further holders of a card: too rare to be worth a tap from everyone


def plan(public: PublicView, village: int, name: str) -> Plan:
    rounds = spare = 0
    for call in _made_as(NIGHTS[public.settings.night_order], name):
        if call.as_one:
            rounds += 2  # a vote and its run-off
        elif call.card != SPY:  # she has answered in the first round
            holders = _most_holders(public, village, call.card)
            rounds += len(call.turns) * min(holders, 1)
            spare += len(call.turns) * max(holders - 1, 0)
    if not rounds and any(card.id == name for card in public.club_cards):
        spare = max(_most_holders(public, village, name) - 1, 0)
    return Plan(max(rounds, 1), spare)


def _made_as(night: Sequence[Call], name: str) -> list[Call]:
    """The call, and the silent ones that happen during it. A club's own card is in no list."""
    for at, call in enumerate(night):
        if call.name == name:
            return [call, *takewhile(lambda later: later.silent, night[at + 1 :])]
    return []


def _most_holders(public: PublicView, index: int, card: str | None) -> int:
    copies = [
        _COPIES_IN_A_SECRET_DECK if each.deck is None else each.deck.count(card) for each in public.villages
    ]
    village = public.villages[index]
    arrived = {event.data["player"] for event in village.chronicle if event.kind == "arrived"}
    newcomers = sum(seat.alive and seat.id in arrived for seat in village.seats)
    return copies[index] + min(newcomers, sum(copies) - copies[index]) + village.stage.count(card)
