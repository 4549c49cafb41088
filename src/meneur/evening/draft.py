"""A set-up that is still being edited."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import Self

from meneur.engine.model.errors import Invalid
from meneur.engine.model.settings import Value
from meneur.engine.model.setup import ClubCard
from meneur.engine.table import FEWEST_SEATS
from meneur.evening.options import Options
from meneur.setup import Plan, plan


@dataclass(frozen=True, slots=True)
class Draft:
    names: tuple[str, ...] = ()
    # What the organiser has asked for. None follows from the turnout.
    rules: str | None = None
    villages: int | None = None
    deck: str | None = None
    plan: Plan | None = None  # None while there are too few names
    circles: tuple[tuple[str, ...], ...] = ()  # for each village of the plan, its names clockwise
    settings: Mapping[str, Value] = field(default_factory=dict)
    club_cards: tuple[ClubCard, ...] = ()
    options: Options = field(default_factory=Options)

    def with_names(self, names: Sequence[str]) -> Self:
        """A change of turnout plans the table again."""
        draft = replace(self, names=tuple(names))
        if self.plan and self.plan.players == len(names):
            return draft.with_plan(self.plan)
        if len(names) < FEWEST_SEATS:
            return replace(draft, plan=None, circles=())
        try:
            return draft.with_plan(plan(len(names), rules=self.rules, villages=self.villages, deck=self.deck))
        except Invalid:
            return replace(draft, villages=None, deck=None).with_plan(plan(len(names), rules=self.rules))

    def with_plan(self, new: Plan) -> Self:
        """Players keep their seats if they can. Several villages are otherwise filled at random."""
        seated = [name for circle in self.circles for name in circle]
        order = list(self.names)
        if sorted(seated) == sorted(order) and len(self.circles) == len(new.villages):
            order = seated
        elif len(new.villages) > 1:
            Random().shuffle(order)
        queue = iter(order)
        return replace(self, plan=new, circles=tuple(tuple(islice(queue, v.size)) for v in new.villages))
