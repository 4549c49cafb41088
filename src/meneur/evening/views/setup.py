"""A draft as its organiser sees it."""

from collections import Counter
from collections.abc import Set
from dataclasses import dataclass

from meneur.evening.draft import deck, packing, players
from meneur.evening.draft.draft import Draft
from meneur.evening.draft.undoing import LastEdit


@dataclass(frozen=True, slots=True)
class SetupView:
    """Its properties take some working out, and no page needs them all."""

    draft: Draft
    joined: Set[str]  # the names that a phone has taken
    _stage_seed: int
    last_edit: LastEdit | None

    @property
    def suggested_split(self) -> tuple[int, ...] | None:
        return deck.suggested_split(self.draft)

    @property
    def namesakes(self) -> set[str]:
        return players.namesakes(self.draft)

    @property
    def boxes(self) -> list[packing.Box]:
        """Empty while the draft cannot be dealt."""
        return [] if self.draft.obstacle() else packing.boxes(self.draft, self._stage_seed)

    @property
    def pieces(self) -> Counter[str]:
        return packing.pieces(self.boxes)

    @property
    def is_edited(self) -> bool:
        return deck.is_edited(self.draft)

    @property
    def night_places(self) -> list[str]:
        return deck.night_places(self.draft)
