"""A set-up that is still being edited."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import Self

from meneur.engine.model.errors import Invalid
from meneur.engine.model.settings import PRESETS, Value
from meneur.engine.model.setup import ClubCard
from meneur.engine.table import FEWEST_SEATS, MOST_SEATS, MOST_VILLAGES
from meneur.evening import replanning
from meneur.evening.options import Options
from meneur.setup import Plan, check_plan, plan

MOST_PLAYERS = MOST_SEATS * MOST_VILLAGES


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
    bots: tuple[str, ...] = ()  # the names whose seats bots will take

    @property
    def preset(self) -> str:
        return self.plan.rules if self.plan else self.rules or "classic"

    @property
    def deck_kind(self) -> str:
        return self.deck or ("full" if self.preset == "multivillage" else "simple")

    @property
    def dealt_club_cards(self) -> tuple[ClubCard, ...]:
        villages = self.plan.villages if self.plan else ()
        return tuple(own for own in self.club_cards if any(own.id in each.cards for each in villages))

    @property
    def departures(self) -> dict[str, Value]:
        """The settings that differ from the preset. The others are kept, in case the table changes again."""
        preset = PRESETS[self.preset]
        return {
            name: value
            for name, value in self.settings.items()
            if value != getattr(preset, name) and self.allows(name, value)
        }

    def allows(self, setting: str, value: Value) -> bool:
        """Several villages need captains, to name their exiles."""
        return (setting, value) != ("captain", "none") or len(self.circles) < 2

    def planned(self) -> Plan:
        if self.plan is None:
            raise Invalid("setup.error.too_few_players", count=len(self.names), fewest=FEWEST_SEATS)
        return self.plan

    def obstacle(self) -> Invalid | None:
        """Why the cards cannot be dealt yet."""
        try:
            check_plan(self.planned(), self.club_cards)
        except Invalid as refusal:
            return refusal
        return None

    def usual_plan(self, sizes: Sequence[int] = ()) -> Plan:
        """What these villages, or ones of these sizes, would be dealt if the deck had not been edited."""
        sizes = sizes or [village.size for village in self.planned().villages]
        return plan(sum(sizes), rules=self.preset, sizes=sizes, deck=self.deck)

    def with_names(self, names: Sequence[str]) -> Self:
        """A change of turnout plans the table again, and keeps all of the organiser's choices that fit."""
        if len(names) > MOST_PLAYERS:
            raise Invalid("setup.error.too_many_players", count=len(names), most=MOST_PLAYERS)
        draft = replace(self, names=tuple(names), bots=tuple(bot for bot in self.bots if bot in names))
        if self.plan and self.plan.players == len(names):
            return draft.with_plan(self.plan)
        if len(names) < FEWEST_SEATS:
            return replace(draft, plan=None, circles=())
        for wishes in ((self.rules, self.villages, self.deck), (self.rules, None, None)):
            with suppress(Invalid):
                return draft.with_table(*wishes)
        return draft.with_table(None, None, None)

    def with_table(self, rules: str | None, villages: int | None, deck: str | None) -> Self:
        """Edits carry over to as many villages, with the same kind of deck."""
        usual = plan(len(self.names), rules=rules, villages=villages, deck=deck)
        draft = replace(self, rules=rules, villages=villages, deck=deck).with_plan(usual)
        if self.plan is None or len(self.plan.villages) != len(usual.villages):
            return draft
        with suppress(Invalid):
            usual = draft.usual_plan(replanning.sizes_for(self.plan, len(self.names)))
        with suppress(Invalid):
            if draft.deck_kind == self.deck_kind:
                usual = replanning.with_edits_of(self.plan, self.usual_plan(), usual)
        return replace(draft, circles=self.circles).with_plan(replanning.with_names_of(self.plan, usual))

    def with_plan(self, new: Plan) -> Self:
        """Players keep their seats if they can. Several villages are otherwise filled at random."""
        sizes = [village.size for village in new.villages]
        if len(self.circles) == len(sizes):
            return replace(self, plan=new, circles=replanning.reseated(self.circles, self.names, sizes))
        queue = iter(Random().sample(self.names, len(self.names)) if len(sizes) > 1 else self.names)
        return replace(self, plan=new, circles=tuple(tuple(islice(queue, size)) for size in sizes))
