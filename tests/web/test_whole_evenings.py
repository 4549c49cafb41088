"""From pasted names to results, in Chromium, with `meneur serve` killed on the way."""

from contextlib import ExitStack
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.console import is_over, play_step, play_to_the_end, read_step
from tests.support.pages import LAPTOP, device
from tests.support.scenes import NAMES
from tests.support.server import ServeProcess
from tests.support.setup_pages import set_up


def restart(server, consoles):
    """Each console says that it is offline, then finds its step again without being touched."""
    steps = [read_step(console) for console in consoles]
    server.kill()
    for console in consoles:
        console.wait_for_selector("#offline")
    server.start()
    for console in consoles:
        console.wait_for_selector("#offline", state="hidden")
    assert [read_step(console) for console in consoles] == steps
    consoles[0].reload()
    assert read_step(consoles[0]) == steps[0]


@pytest.mark.parametrize(("players", "villages", "language"), [(12, 1, "en"), (50, 3, "fr")])
def test_a_whole_evening(chromium, tmp_path, players, villages, language):
    rng = Random(players)
    with ServeProcess(tmp_path / "games.db", tmp_path / "log") as server, ExitStack() as devices:
        organiser = devices.enter_context(device(chromium, size=LAPTOP, language=language))
        set_up(organiser, server.organiser_url, NAMES[:players])
        doors = [door.get_attribute("href") for door in organiser.locator("a[href^='/g/']").all()]
        assert len(set(doors)) == villages
        consoles = [devices.enter_context(device(chromium, language=language)) for _ in doors]
        for console, door in zip(consoles, doors, strict=True):
            console.goto(server.url + door)

        for _ in range(players // 2 + 10):
            for console in consoles:
                play_step(console, rng)
        assert not all(map(is_over, consoles))
        for console in consoles:
            console.reload()
        restart(server, consoles)
        play_to_the_end(consoles[0], rng, *consoles[1:])

        for page in (organiser, *consoles):
            page.locator("a[href$='/results']").locator("visible=true").first.click()
            page.wait_for_url("**/results")
            for name in NAMES[:players]:
                expect(page.locator("main")).to_contain_text(name)
    assert "Traceback" not in server.log.read_text(encoding="utf-8")
