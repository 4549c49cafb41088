"""A whole draft said at once, as a program says it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from meneur.engine.mechanics.routes import check_routes
from meneur.engine.model.errors import unknown
from meneur.engine.model.settings import Settings, Value
from meneur.engine.model.setup import ClubCard
from meneur.engine.table import check, check_club_cards
from meneur.evening.draft.draft import Draft
from meneur.evening.options import Options
from meneur.setup import Plan, VillagePlan, check_plan, deal, plan
from meneur.setup.rosters import tell_apart

_USUAL_TURNOUT = 15


@dataclass(frozen=True, slots=True)
class WishedVillage:
    name: str
    names: Sequence[str]  # clockwise
    cards: Mapping[str, int]
    buildings: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Wishes:
    """With `names` for the usual split and deck, or with a `plan` of one's own."""

    names: Sequence[str] = ()
    plan: Sequence[WishedVillage] = ()
    rules: str | None = None
    villages: int | None = None
    deck: str | None = None
    extra: Sequence[str] = ()  # cards to add to each village's usual deck
    settings: Mapping[str, Value] = field(default_factory=dict)
    club_cards: Sequence[ClubCard] = ()
    options: Options = field(default_factory=Options)
    bots: Sequence[str] = ()
    absent: Sequence[str] = ()  # listed, and not here
    title: str | None = None

    def draft(self) -> Draft:
        draft = self._as_planned() if self.plan else self._as_usual()
        if draft.plan:
            routes = Settings.of(draft.preset, self.settings).routes
            check_routes(routes, [village.name for village in draft.plan.villages])
        if self.absent:
            draft = self._with_the_absent(draft)
        for bot in self.bots:
            if bot not in draft.names:
                raise unknown("player", bot, draft.names)
        return replace(draft, bots=tuple(dict.fromkeys(self.bots)))

    def unplanned(self, villages: int | None, names: Sequence[str] = ()) -> Draft:
        plan(_USUAL_TURNOUT, rules=self.rules, deck=self.deck)  # refuses an unknown preset or deck
        check_club_cards(self.club_cards)
        draft = Draft(
            rules=self.rules,
            villages=villages,
            deck=self.deck,
            settings=self.settings,
            club_cards=tuple(self.club_cards),
            options=self.options,
            title=self.title or "",
        )
        return draft.with_names([name for name in tell_apart(names) if name])

    def preset(self, villages: int) -> str:
        return self.rules or ("multivillage" if villages > 1 else "classic")

    def _with_the_absent(self, draft: Draft) -> Draft:
        absent = [name for name in tell_apart([*draft.names, *self.absent])[len(draft.names) :] if name]
        names = (*draft.names, *absent)
        return replace(draft, names=names, absent=tuple(absent)).with_names(names)

    def _as_usual(self) -> Draft:
        draft = self.unplanned(self.villages, [name for name in self.names if name not in self.absent])
        if draft.plan is None:
            return draft
        players = len(draft.names)
        return draft.with_plan(
            plan(players, rules=self.rules, villages=self.villages, deck=self.deck, extra=self.extra)
        )

    def _as_planned(self) -> Draft:
        draft = self.unplanned(len(self.plan))
        villages = (VillagePlan(each.name, len(each.names), each.cards, each.buildings) for each in self.plan)
        own = Plan(self.preset(len(self.plan)), tuple(villages))
        check_plan(own, draft.club_cards)
        circles = tuple(tuple(village.names) for village in self.plan)
        check(deal(own, circles, 0, draft.settings, draft.club_cards))  # a trial, for what only a deal shows
        return replace(draft, names=sum(circles, ()), plan=own, circles=circles)
