"""A database of each released format, which every later version must open. Never make these files again.

Each holds a finished game, a draft, and games in progress. Beside it is what its links were shown.
"""

import json
import shutil
from pathlib import Path

import pytest

from meneur.evening.views import HouseRules, Roster
from meneur.hosting.saved import Saved
from meneur.web.site import LOCAL_ORGANISER
from tests.support.api import cut_down, organiser_api
from tests.support.endings import played
from tests.support.server import running_server

FOLDER = Path(__file__).parent


@pytest.fixture
def server(tmp_path):
    with running_server(shutil.copy(FOLDER / "format-1.db", tmp_path)) as server:
        yield server


def test_the_same_links_show_the_same_games(server):
    lines = (FOLDER / "format-1.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 8
    with organiser_api(server.organiser_url()) as api:
        for kept in map(json.loads, lines):
            reply = api.using(kept["link"]).get(kept["path"])
            assert cut_down(reply, kept["reply"]) == kept["reply"], kept["what"]


def test_its_games_in_progress_play_on_to_their_end(server):
    games = server.wait_for(server.site.evenings.games(LOCAL_ORGANISER))
    playing = [game.id for game in games if server.read(game.id, lambda state: state.stage) == "playing"]
    assert len(playing) == 2
    for game in playing:
        server.act(game, played(lambda _: None))
        assert server.read(game, lambda state: state.stage) == "over"


def test_its_roster_and_house_rules_are_there(server):
    store = server.site.evenings.store
    roster = server.wait_for(Saved(store, LOCAL_ORGANISER, Roster).get("Samedi"))
    rules = server.wait_for(Saved(store, LOCAL_ORGANISER, HouseRules).get("Club"))
    assert roster.names[:3] == ("Ana", "Ben", "Cloé")
    assert (rules.settings, rules.club_cards[0].name) == ({"elder_lives": 3}, "Ogre")
