"""Moving people between circles of names, and as few of them as can be."""

from collections.abc import Collection, Sequence
from itertools import islice
from random import Random

from meneur.setup.splits import split

Circles = tuple[tuple[str, ...], ...]  # for each village, its names clockwise


def without(circles: Circles, names: Collection[str]) -> Circles:
    return tuple(tuple(name for name in circle if name not in names) for circle in circles)


def refilled(circles: Circles, names: Sequence[str]) -> Circles:
    """Only `names` stay. Newcomers take the chairs that the others have left."""
    listed, seated = set(names), {name for circle in circles for name in circle}
    newcomers = (name for name in names if name not in seated)
    return tuple(
        tuple(sitter for name in circle if (sitter := name if name in listed else next(newcomers, None)))
        for circle in circles
    )


def with_newcomers(chairs: Circles, present: Sequence[str]) -> Circles:
    """Whoever has no chair gets one at the end of the village that is furthest below its usual share."""
    here, seated = set(present), {name for circle in chairs for name in circle}
    grown = [list(circle) for circle in chairs]
    shares = split(len(present), len(chairs))
    room = [share - len(here.intersection(circle)) for share, circle in zip(shares, chairs, strict=True)]
    for name in present:
        if name not in seated:
            at = room.index(max(room))
            grown[at].append(name)
            room[at] -= 1
    return tuple(map(tuple, grown))


def with_empty_chairs(circles: Circles, chairs: Circles, absent: Collection[str]) -> Circles:
    """The circles, with each of the absent where he was in `chairs`."""
    merged = []
    for circle, row in zip(circles, chairs, strict=True):
        queue = iter(circle)
        sitters = [name if name in absent else next(queue, None) for name in row]
        merged.append((*filter(None, sitters), *queue))
    return tuple(merged)


def resized(circles: Circles, sizes: Sequence[int], rooted: Collection[str]) -> Circles:
    """A village that shrinks gives up its last seats, and those of the `rooted` only if it must."""
    leaving: list[str] = []
    for circle, size in zip(circles, sizes, strict=True):
        leaving += sorted(circle, key=lambda name: name not in rooted)[size:]
    queue = iter(leaving)
    pairs = zip(without(circles, leaving), sizes, strict=True)
    return tuple((*circle, *islice(queue, size - len(circle))) for circle, size in pairs)


def regrouped(circles: Circles, sizes: Sequence[int], rooted: Collection[str]) -> Circles:
    """Into another number of villages. The two ends stay where they can; one village is split by lot."""
    everyone = [name for circle in circles for name in circle]
    if len(circles) == 1 or len(sizes) == 1:
        return drawn(everyone, sizes)
    first, *centre, last = circles
    if centre:
        return resized((first, centre[0], last), (sizes[0], 0, sizes[1]), rooted)[::2]
    return resized((first, (), last), sizes, rooted)


def drawn(names: Sequence[str], sizes: Sequence[int]) -> Circles:
    """One village sits as listed. Several are filled by lot."""
    queue = iter(Random().sample(names, len(names)) if len(sizes) > 1 else names)
    return tuple(tuple(islice(queue, size)) for size in sizes)
