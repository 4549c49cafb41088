"""A set-up that is still being edited, and how the organiser's work carries over to another turnout."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from itertools import islice
from random import Random
from typing import Self

import msgspec

from meneur.engine.model.errors import Invalid
from meneur.engine.model.settings import PRESETS, Value
from meneur.engine.model.setup import ClubCard
from meneur.engine.table import FEWEST_SEATS
from meneur.evening.draft.tuning import Tuning
from meneur.evening.limits import MOST_PLAYERS
from meneur.evening.options import Options
from meneur.setup import Plan, VillagePlan, check_plan, plan
from meneur.setup.decks import VILLAGER, in_order
from meneur.setup.splits import split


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
    tuning: Tuning = field(default_factory=Tuning)
    unapplied: tuple[str, ...] = ()  # what the saved rules that were last used could not bring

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

    @property
    def token(self) -> str:
        """Names the decks and seats that a page shows, for taps that would count again if repeated."""
        table = msgspec.json.encode((self.plan, self.circles), order="deterministic")
        return blake2b(table, digest_size=6).hexdigest()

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
            usual = draft.usual_plan(sizes_for(self.plan, len(self.names)))
        with suppress(Invalid):
            if draft.deck_kind == self.deck_kind:
                usual = with_edits_of(self.plan, self.usual_plan(), usual)
        return replace(draft, circles=self.circles).with_plan(with_names_of(self.plan, usual))

    def with_plan(self, new: Plan) -> Self:
        """Players keep their seats if they can. Several villages are otherwise filled at random."""
        sizes = [village.size for village in new.villages]
        if len(self.circles) == len(sizes):
            return replace(self, plan=new, circles=reseated(self.circles, self.names, sizes))
        queue = iter(Random().sample(self.names, len(self.names)) if len(sizes) > 1 else self.names)
        return replace(self, plan=new, circles=tuple(tuple(islice(queue, size)) for size in sizes))


def sizes_for(old: Plan, players: int) -> Sequence[int]:
    """The usual split stays usual. In any other, the smallest village grows and the largest shrinks."""
    sizes = [village.size for village in old.villages]
    if tuple(sizes) == split(old.players, len(sizes)):
        return split(players, len(sizes))
    while (missing := players - sum(sizes)) != 0:
        sizes[sizes.index(min(sizes) if missing > 0 else max(sizes))] += 1 if missing > 0 else -1
    return sizes


def with_names_of(old: Plan, new: Plan) -> Plan:
    pairs = zip(old.villages, new.villages, strict=True)
    return replace(new, villages=tuple(replace(village, name=was.name) for was, village in pairs))


def with_edits_of(old: Plan, unedited: Plan, new: Plan) -> Plan:
    """Each card and building keeps the number that the organiser gave it. The rest is as in `new`."""
    return replace(new, villages=tuple(map(_edited, old.villages, unedited.villages, new.villages)))


def _edited(old: VillagePlan, unedited: VillagePlan, new: VillagePlan) -> VillagePlan:
    # A card that was squeezed out by an earlier change is still wanted.
    wanted = Counter(old.cards) + Counter(card for card in old.cuts if card not in unedited.cuts)
    chosen = _differences(wanted, unedited.cards)
    cards = Counter(in_order({**new.cards, **chosen, VILLAGER: 0}))
    cuts = [card for card in new.cuts if card not in chosen]
    for card in reversed(list((cards - Counter(new.cards)).elements())):
        if cards.total() > new.size:
            cards[card] -= 1
            cuts.append(card)
    cards[VILLAGER] = new.size - cards.total()
    buildings = +Counter({**new.buildings, **_differences(old.buildings, unedited.buildings)})
    return replace(new, cards=in_order(cards), buildings=dict(buildings), cuts=tuple(cuts))


def _differences(counts: Mapping[str, int], usual: Mapping[str, int]) -> dict[str, int]:
    return {
        name: counts.get(name, 0) for name in (*counts, *usual) if counts.get(name, 0) != usual.get(name, 0)
    }


def reseated(
    circles: Sequence[Sequence[str]], names: Sequence[str], sizes: Sequence[int]
) -> tuple[tuple[str, ...], ...]:
    """Newcomers take the chairs that were left. Only a shrinking village's last seats have to move."""
    present, seated = set(names), {name for circle in circles for name in circle}
    newcomers = (name for name in names if name not in seated)
    kept = [
        [sitter for name in circle if (sitter := name if name in present else next(newcomers, None))]
        for circle in circles
    ]
    pairs = list(zip(kept, sizes, strict=True))
    standing = iter([*(name for circle, size in pairs for name in circle[size:]), *newcomers])
    return tuple((*circle[:size], *islice(standing, max(0, size - len(circle)))) for circle, size in pairs)
