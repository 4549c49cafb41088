"""Where each seat of a village stands on the grid that draws the ring."""

from typing import NamedTuple

RING_SIZES = range(4, 25)
_PHONE_COLUMNS = 4


class Cell(NamedTuple):
    """A grid position, from 1, in half seats: a seat covers two by two, so a short row can be centred."""

    x: int
    y: int


class Place(NamedTuple):
    """One position in both drawings: on an upright phone, and on a wide screen."""

    tall: Cell
    wide: Cell


class Ring(NamedTuple):
    """The last cell of the grid, and each seat's first cell, clockwise from the top left."""

    size: Place
    places: tuple[Place, ...]


def ring(count: int) -> Ring | None:
    """Lay out `count` seats, or give None if they are too few or too many for a ring."""
    if count not in RING_SIZES:
        return None
    tall_size, tall = _tall(count)
    wide_size, wide = _wide(count)
    return Ring(Place(tall_size, wide_size), tuple(map(Place, tall, wide)))


def _tall(count: int) -> tuple[Cell, list[Cell]]:
    # Empty corners look rounder, but cost a row that a large village cannot spare.
    top = 1 + sum(count > limit for limit in (4, 10, 18))
    side = (count + 1) // 2 - top
    return _loop(count, top, side, columns=_PHONE_COLUMNS, bend=0)


def _wide(count: int) -> tuple[Cell, list[Cell]]:
    side = 1 + sum(count > limit for limit in (6, 14, 22))
    top = (count + 1) // 2 - side
    return _loop(count, top, side, columns=max(top + 1, 5), bend=int(top > 3))


def _loop(count: int, top: int, side: int, *, columns: int, bend: int) -> tuple[Cell, list[Cell]]:
    """Walk the four sides. The ends of the top and bottom rows lean inwards by `bend` half seats."""
    inside = max(side, 2)  # the centre needs room, however small the village
    size = Cell(2 * columns, 2 * (inside + 2 + bend))

    def row(length: int, y: int, lean: int) -> list[Cell]:
        first = columns - length + 1
        return [Cell(first + 2 * i, y + (lean if i in (0, length - 1) else 0)) for i in range(length)]

    heights = [3 + bend + inside - side + 2 * i for i in range(side)]
    return size, [
        *row(top, 1, bend),
        *(Cell(size.x - 1, y) for y in heights),
        *reversed(row(count - top - 2 * side, size.y - 1, -bend)),
        *(Cell(1, y) for y in reversed(heights)),
    ]
