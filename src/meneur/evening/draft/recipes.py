"""A deck that is kept from one evening to the next, and follows another turnout. Its form is stored."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from meneur.engine.catalogue import CARDS
from meneur.engine.model.errors import Illegal
from meneur.engine.model.setup import ClubCard
from meneur.evening.draft import deck
from meneur.evening.draft.draft import Draft
from meneur.setup import Plan, VillagePlan
from meneur.setup.decks import VILLAGER, WEREWOLF, in_order
from meneur.setup.plans import is_wolf
from meneur.setup.rosters import name_key

_GROWING = (WEREWOLF, "farm")  # with the turnout
_TOGETHER = ("sister", "brother")


@dataclass(frozen=True, slots=True)
class Recipe:
    plan: Plan
    usual: Plan  # the same villages before any edit: what differs is the organiser's choice
    kind: str
    club_cards: tuple[ClubCard, ...] = ()

    @classmethod
    def of(cls, draft: Draft) -> Self:
        return cls(draft.planned(), draft.usual_plan(), draft.deck_kind, draft.dealt_club_cards)

    def applied_to(self, draft: Draft) -> Draft:
        """Tonight's villages keep their names and seats. What finds no room is listed among their cuts."""
        draft.planned()
        if (is_club := self.plan.rules == "multivillage") != (draft.preset == "multivillage"):
            raise Illegal("draft.error.deck_for_villages" if is_club else "draft.error.deck_for_classic")
        draft = deck.with_deck(deck.with_club_cards(draft, self.club_cards), self.kind)
        ids = {name_key(own.name): own.id for own in draft.club_cards}
        renamed = {own.id: ids[name_key(own.name)] for own in self.club_cards}
        plan, villages = draft.planned(), []
        for at, village in enumerate(plan.villages):
            saved, usual = self._model_for(plan, at)
            cards = {renamed.get(card, card): count for card, count in saved.cards.items()}
            wanted = replace(
                village,
                cards=_followed(cards, usual.cards, village.cards),
                buildings=dict(_followed(saved.buildings, usual.buildings, village.buildings)),
            )
            villages.append(_fitted(wanted, village, draft, saved.size))
        return deck.with_edited(draft, replace(plan, villages=tuple(villages)))

    def _model_for(self, plan: Plan, at: int) -> tuple[VillagePlan, VillagePlan]:
        """With another number of villages, the first that also had buildings, or also had none."""
        pairs = list(zip(self.plan.villages, self.usual.villages, strict=True))
        if len(pairs) == len(plan.villages):
            return pairs[at]
        return min(pairs, key=lambda pair: bool(pair[1].buildings) != bool(plan.villages[at].buildings))


def _followed(saved: Mapping[str, int], usual: Mapping[str, int], tonight: Mapping[str, int]) -> Counter[str]:
    """Werewolves and farms stay as far from the usual number. Any other choice keeps its count."""
    counts = Counter(tonight)
    for name in {**usual, **saved}:
        if more := saved.get(name, 0) - usual.get(name, 0):
            counts[name] = counts[name] + more if name in _GROWING else saved.get(name, 0)
    return +counts


def _fitted(wanted: VillagePlan, usual: VillagePlan, draft: Draft, saved_size: int) -> VillagePlan:
    """At another size there is at least one wolf, and fewer than half. Added cards go from the last."""
    cards = Counter(in_order({**wanted.cards, VILLAGER: 0}))
    cuts = [card for card in usual.cuts if not cards[card]]

    def wolves() -> list[str]:
        return [card for card in cards.elements() if is_wolf(card, draft.club_cards)]

    def cut(card: str) -> None:
        cards[card] = 0 if card in _TOGETHER else cards[card] - 1
        if not cards[card]:
            cuts.append(card)

    for card in list(cards):
        while cards[card] and len(draft.circles) > 1 and card in CARDS and CARDS[card].single_village:
            cut(card)
    if wanted.size != saved_size:
        cards[WEREWOLF] += not wolves()
        while 2 * len(wolves()) >= wanted.size:
            cut(WEREWOLF if cards[WEREWOLF] else wolves()[-1])
    while cards.total() > wanted.size:
        others = [card for card in +cards if card not in wolves()]
        cut(([card for card in others if card not in usual.cards] or others)[-1])
    cards[VILLAGER] = wanted.size - cards.total()
    return replace(wanted, cards=in_order(cards), cuts=tuple(cuts))
