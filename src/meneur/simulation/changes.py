"""Which changes the search for a fairer deck may make to a village, and how welcome they are."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from meneur.engine.catalogue import CARDS
from meneur.engine.model.setup import ClubCard
from meneur.setup import Plan, VillagePlan
from meneur.setup.decks import VILLAGER, WEREWOLF, in_order
from meneur.setup.stock import BOXES

# Never the gypsy, who is not dealt unasked, nor a card that plays for itself or needs others beside it.
_POWERS = ("seer", "witch", "hunter", "fox", "bear_tamer", "defender", "elder", "knight", "idiot")
_WOLVES = ("wild_child", "big_bad_wolf", "wolf_father")
_TOGETHER = ("sister", "brother")
# What a deck's chance of being even is multiplied by, when the next one to try is chosen.
_A_CHANGE, _A_RARER_CARD, _NO_SEER = 0.6, 0.7, 0.4
_A_DOZEN = 12  # in a larger deck, a change counts for less


@dataclass(frozen=True, slots=True)
class Leeway:
    pinned: frozenset[str] = frozenset()  # a village that has such a card keeps as many
    spare: Mapping[str, int] | None = None  # the cards still in the club's boxes; None for any card

    def one_change_from(
        self, village: VillagePlan, start: VillagePlan, club_cards: tuple[ClubCard, ...]
    ) -> Iterator[VillagePlan]:
        """No change undoes an earlier one, and the wolves stay a minority unless they are being thinned."""
        cards, first = Counter(village.cards), Counter(start.cards)
        kept = self.pinned & first.keys()
        leaving = [c for c in +cards if c in CARDS and c not in kept and cards[c] <= first[c]]
        entering = [card for card in (*_POWERS, *_WOLVES) if not cards[card] and not first[card]]
        fillers = [card for card in (VILLAGER, WEREWOLF) if card not in kept and cards[card] >= first[card]]
        for out in leaving:
            count = cards[out] if out in _TOGETHER else 1
            # One power for another is worth trying only when no villager can make room or fill in.
            is_free = out in (VILLAGER, WEREWOLF) or not self._has_spare(VILLAGER)
            for into in (*fillers, *(entering if is_free and count == 1 else ())):
                changed = cards - Counter({out: count}) + Counter({into: count})
                cuts = tuple(cut for cut in village.cuts if cut != into)
                new = replace(village, cards=in_order(changed), cuts=cuts)
                wolves = new.wolves(club_cards)
                is_playable = wolves and (2 * wolves < new.size or wolves < village.wolves(club_cards))
                if into != out and is_playable and self.can_supply(changed - first):
                    yield new

    def can_supply(self, added: Counter[str]) -> bool:
        return self.spare is None or not added - Counter(self.spare)

    def _has_spare(self, card: str) -> bool:
        return self.can_supply(Counter([card]))


def added(village: VillagePlan, start: VillagePlan) -> Counter[str]:
    return Counter(village.cards) - Counter(start.cards)


def all_cards(plan: Plan) -> Counter[str]:
    return sum((Counter(village.cards) for village in plan.villages), Counter[str]())


def welcome(village: VillagePlan, start: VillagePlan) -> float:
    """1 for the deck as it is, and less for each change. A table expects its seer, and owns the base box."""
    new = added(village, start)
    rarer = sum(card not in BOXES["base"] for card in new)
    lost_seer = "seer" in start.cards and "seer" not in village.cards
    return (
        math.pow(_A_CHANGE, new.total() * _A_DOZEN / start.size) * _A_RARER_CARD**rarer * _NO_SEER**lost_seer
    )
