"""An organiser's choice of a ready deck, and what he tells the gauge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from meneur.engine.model.errors import Illegal
from meneur.evening.actions.setup import Edit
from meneur.evening.draft import deck
from meneur.evening.draft.draft import Draft
from meneur.evening.draft.tuning import Tuning
from meneur.setup.plans import with_cards
from meneur.setup.suggestions import suggested, suggestions_for


@dataclass(frozen=True)
class UseSuggestion(Edit):
    """For one village, whose buildings stay."""

    means = ("deck",)
    name: str

    def of(self, draft: Draft) -> Draft:
        plan = draft.planned()
        if not suggestions_for(plan):
            raise Illegal("draft.error.deck_for_classic")
        village = replace(plan.villages[0], cards=suggested(self.name, plan.players), cuts=())
        return deck.with_edited(draft, replace(plan, villages=(village,)))


@dataclass(frozen=True)
class UseCards(Edit):
    """A whole deck for each village, such as the search for a fairer one has found."""

    means = ("deck",)
    cards: Sequence[Mapping[str, int]]

    def of(self, draft: Draft) -> Draft:
        return deck.with_edited(draft, with_cards(draft.planned(), self.cards, draft.club_cards))


@dataclass(frozen=True)
class PinCard(Edit):
    """The search for a fairer deck then leaves it as it is, in every village that has it."""

    card: str
    pinned: bool = True

    def of(self, draft: Draft) -> Draft:
        others = tuple(card for card in draft.tuning.pinned if card != self.card)
        return _tuned(draft, replace(draft.tuning, pinned=(*others, self.card) if self.pinned else others))


@dataclass(frozen=True)
class KeepToOwned(Edit):
    owned_only: bool

    def of(self, draft: Draft) -> Draft:
        return _tuned(draft, replace(draft.tuning, owned_only=self.owned_only))


@dataclass(frozen=True)
class TimeTheDay(Edit):
    """How long a night and its day take. With None, the usual time."""

    minutes: int | None

    def of(self, draft: Draft) -> Draft:
        return _tuned(draft, replace(draft.tuning, day_minutes=self.minutes))


def _tuned(draft: Draft, tuning: Tuning) -> Draft:
    tuning.check()
    return replace(draft, tuning=tuning)
