"""How the organiser's work on a plan carries over to villages of other sizes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from meneur.engine.table import FEWEST_SEATS, MOST_SEATS
from meneur.setup import Plan, VillagePlan, plan
from meneur.setup.decks import VILLAGER, in_order
from meneur.setup.plans import is_wolf
from meneur.setup.splits import FEWEST_CLUB_SEATS, VILLAGE_NAMES


def sizes_of(table: Plan) -> list[int]:
    return [village.size for village in table.villages]


def usual_for(sizes: Sequence[int], rules: str, deck: str) -> Plan:
    """The usual plan for any sizes, since no-shows may leave a village too small for its deck."""
    fewest = FEWEST_SEATS if deck == "simple" else FEWEST_CLUB_SEATS
    nearest = [min(max(size, fewest), MOST_SEATS) for size in sizes]
    usual = plan(sum(nearest), rules=rules, sizes=nearest, deck=deck)
    return replace(usual, villages=tuple(map(_stretched, usual.villages, sizes)))


def _stretched(village: VillagePlan, size: int) -> VillagePlan:
    """Villagers come and go first, and wolves last."""
    backwards = reversed(list(Counter(village.cards).elements()))
    gone = sorted(backwards, key=lambda card: (card != VILLAGER, is_wolf(card)))[
        : max(0, village.size - size)
    ]
    cards = Counter(village.cards) - Counter(gone) + Counter({VILLAGER: max(0, size - village.size)})
    cuts = (*village.cuts, *dict.fromkeys(card for card in gone if card != VILLAGER and not cards[card]))
    return replace(village, size=size, cards=in_order(cards), cuts=cuts)


def given_names(table: Plan) -> dict[int, str]:
    """The names that the organiser gave to villages, by place."""
    pairs = enumerate(zip(table.villages, VILLAGE_NAMES[len(table.villages)], strict=True))
    return {at: village.name for at, (village, usual) in pairs if village.name != usual}


def with_names_of(old: Plan, new: Plan) -> Plan:
    """With another number of villages, the first and the last keep the names that they were given."""
    names = [village.name for village in old.villages]
    if len(names) != len(new.villages):
        given, last = given_names(old), len(names) - 1
        names = [village.name for village in new.villages]
        names[-1] = given.get(last, names[-1]) if last else names[-1]
        names[0] = given.get(0, names[0])
    if len(set(names)) < len(names):
        return new
    pairs = zip(new.villages, names, strict=True)
    return replace(new, villages=tuple(replace(village, name=name) for village, name in pairs))


def edits_of(table: Plan, unedited: Plan) -> list[dict[str, int]]:
    """For each village, the cards and buildings whose number the organiser has changed."""
    return [
        _differences(
            {**own.cards, **own.buildings, VILLAGER: 0}, {**usual.cards, **usual.buildings, VILLAGER: 0}
        )
        for own, usual in zip(table.villages, unedited.villages, strict=True)
    ]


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
