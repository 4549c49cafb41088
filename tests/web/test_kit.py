"""The shared macros keep names as text, and draw only what the sprites hold."""

import re
from importlib.resources import files

import pytest
from jinja2 import Environment, PackageLoader, StrictUndefined

from meneur.web.presenters.ring import ring


@pytest.fixture(scope="module")
def kit():
    templates = Environment(loader=PackageLoader("meneur.web"), autoescape=True, undefined=StrictUndefined)
    templates.globals.update(static=lambda path: f"static/{path}", ring=ring)
    return templates.get_template("parts/kit.html").module


@pytest.mark.parametrize("control", [None, "radio", "checkbox", "button"])
def test_a_name_stays_text_wherever_a_seat_puts_it(kit, control):
    name = '"><b>Léo'
    seat = kit.seat(name, control=control, value=name, note=name, card=("seer", name), attrs={"title": name})
    assert "&lt;b&gt;Léo" in seat
    assert "<b>" not in seat


def test_zero_is_a_value_and_a_count(kit):
    seat = kit.seat("Léo", control="radio", field="target", value=0, count=0)
    assert 'value="0"' in seat
    assert '<span class="seat-count">0</span>' in seat


def test_every_drawing_that_the_macros_choose_is_in_its_sprite(kit):
    parts = [
        kit.emblem("club_miller"),
        kit.card_back(),
        kit.say("Say"),
        kit.secret("Secret"),
        kit.stepper("Wolves", "wolves", 2, "Fewer", "More"),
        kit.seat("Léo", dead=True, awake=True, leaving=True),
        *(kit.notice("", kind) for kind in ("info", "success", "warning", "error")),
    ]
    for part in parts:
        drawings = re.findall(r'href="(.+?)#(\w+)"', part)
        assert drawings
        for sprite, name in drawings:
            assert f'id="{name}"' in (files("meneur.web") / sprite).read_text(encoding="utf-8")
