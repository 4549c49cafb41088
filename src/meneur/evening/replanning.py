"""Carries an organiser's work over to another table, so that a latecomer undoes none of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from meneur.setup import Plan, VillagePlan
from meneur.setup.decks import VILLAGER, in_order
from meneur.setup.splits import split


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
