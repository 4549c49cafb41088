"""Makes the pictures in docs/screenshots again. From the checkout: python -m scripts.screenshots"""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from meneur.evening.draft import dealing
from meneur.evening.table import timers
from tests.support.chromium import running_chromium
from tests.support.endings import played
from tests.support.pages import LAPTOP, PHONE, device
from tests.support.phones import asks, phone_urls, play_until
from tests.support.scenes import NAMES, dealt
from tests.support.server import running_server

FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"
# What a laptop would show on a venue's network. Nothing connects to it.
VENUE = "http://192.168.1.20:8000"
CENTRE = 1


def at(kind, day, village=0):
    def has_come(state):
        question = state.game.question(village)
        return question and question.kind == kind and state.game.progress()[village].day >= day

    return has_come


def take_all(server, chromium):
    @contextmanager
    def picture(name, url, size=PHONE, language="en"):
        with device(chromium, size=size, language=language) as page:
            page.goto(url)
            yield page
            page.wait_for_load_state("networkidle")
            page.screenshot(path=FOLDER / f"{name}.png")

    for name, kind, language in (("night", "wolves", "en"), ("day", "debate", "fr")):
        game = server.new_game(played(dealt(50, seed=2), at(kind, 2, CENTRE)))
        with picture(f"console-{name}", server.gm_url(game, CENTRE), language=language):
            pass

    game = server.new_game(lambda state: dealing.redraft(state, state.draft.with_names(NAMES[:12])))
    with picture("deck", f"{server.organiser_url(game)}/setup/deck", LAPTOP) as page:
        page.wait_for_timeout(15_000)  # for the gauge to settle

    game = server.new_game(played(dealt(50), at("convoy", 2)))
    with picture("overview", server.organiser_url(game), LAPTOP):
        pass

    game = server.new_game(played(dealt(50)))
    with picture("journeys", f"{server.organiser_url(game)}/results#journeys", LAPTOP):
        pass

    game = server.new_game(played(dealt(16, seed=3, phones=True, phone_days=True), at("debate", 2)))
    server.act(game, lambda state: timers.control(state, 0, "start"))
    with picture("village-screen", server.public_url(game), LAPTOP):
        pass
    play_until(server, game, asks("hanging"))
    voter = server.read(game, lambda state: state.game.question(0).deciders[0])
    with picture("phone", phone_urls(server, game)[voter]):
        pass


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder, "games.db"), base_url=VENUE) as server,
        running_chromium() as chromium,
    ):
        take_all(server, chromium)
