"""Who sits where, before the deal."""

from dataclasses import replace
from random import Random

from meneur.engine.model.errors import Invalid
from meneur.evening.draft.draft import Draft
from meneur.evening.draft.players import check_listed


def swapped(draft: Draft, one: str, other: str) -> Draft:
    check_listed(draft, one, other)
    trade = {one: other, other: one}
    return replace(draft, circles=tuple(tuple(trade.get(n, n) for n in circle) for circle in draft.circles))


def shuffled(draft: Draft, village: int | None = None, *, seed: int | None = None) -> Draft:
    """Within one village, or across them all."""
    mixer, circles = Random(seed), draft.circles
    if village is None:
        order = iter(mixer.sample(draft.names, len(draft.names)))
        return replace(draft, circles=tuple(tuple(next(order) for _ in circle) for circle in circles))
    if not 0 <= village < len(circles):
        raise Invalid("setup.error.no_such_village")
    mixed = tuple(mixer.sample(circles[village], len(circles[village])))
    return replace(draft, circles=(*circles[:village], mixed, *circles[village + 1 :]))
