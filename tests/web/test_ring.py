"""The ring keeps neighbours side by side, and the style sheet knows every place."""

import math
from importlib.resources import files
from itertools import combinations

import pytest

from meneur.web.presenters.ring import RING_SIZES, ring


@pytest.fixture(params=["tall", "wide"])
def drawings(request):
    rings = [ring(count) for count in RING_SIZES]
    return [
        (getattr(each.size, request.param), [getattr(place, request.param) for place in each.places])
        for each in rings
    ]


@pytest.mark.parametrize("count", [0, 3, 25, 60])
def test_too_few_or_too_many_seats_make_no_ring(count):
    assert ring(count) is None


def test_every_seat_has_a_place_of_its_own_on_the_grid(drawings):
    assert [len(cells) for _, cells in drawings] == list(RING_SIZES)
    for size, cells in drawings:
        assert all(1 <= x < size.x and 1 <= y < size.y for x, y in cells)
        assert all(abs(a.x - b.x) >= 2 or abs(a.y - b.y) >= 2 for a, b in combinations(cells, 2))


def test_seats_go_once_round_clockwise(drawings):
    for size, cells in drawings:
        angles = [math.atan2(y - size.y / 2, x - size.x / 2) for x, y in cells]
        turns = [(angles[i] - angles[i - 1]) % math.tau for i in range(len(cells))]
        assert sum(turns) == pytest.approx(math.tau)


def test_twenty_seats_take_four_columns_and_eight_rows_of_a_phone():
    assert ring(20).size.tall == (2 * 4, 2 * 8)


def test_the_style_sheet_has_a_rule_for_every_place():
    css = (files("meneur.web") / "static/css/seats.css").read_text(encoding="utf-8")
    for each in map(ring, RING_SIZES):
        for tall, wide in (each.size, *each.places):
            for token in (f"x{tall.x}", f"y{tall.y}", f"wx{wide.x}", f"wy{wide.y}"):
                assert f'[data-at~="{token}"]' in css
