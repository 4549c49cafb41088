"""The console's pages and forms, with no browser: bad input, other villages, and rarer states."""

from typing import get_args

import httpx
import pytest

from meneur.engine.catalogue import BUILDINGS
from meneur.engine.model.commands import CorrectionKind
from meneur.engine.model.settings import ALLOWED
from meneur.engine.roles.bear_tamer import BearTamer
from meneur.text import Wording
from meneur.web.presenters.console.disputes import GOVERNING
from tests.support.scenes import seated, table
from tests.support.server import running_server
from tests.web.console.gm import ANA, BEN, SMALL, classic, play_until, villages


@pytest.fixture
def at(server):
    """A client for the first village's console, the token of its step, and a count of the game's moves."""
    with httpx.Client(headers={"Accept": "application/json"}, trust_env=False, timeout=60) as client:

        def reach(scene, kind):
            game = server.new_game(scene)
            server.act(game, lambda state: play_until(state, 0, kind))
            client.base_url = server.gm_url(game)
            client.follow_redirects = True
            token = server.read(game, lambda state: state.game.token(0))
            return client, token, lambda: server.read(game, lambda state: len(state.game.log))

        yield reach


@pytest.mark.parametrize(
    ("path", "fields", "error"),
    [
        ("answer", {}, "web.error.choose"),
        ("answer", {"player": "Ana"}, "web.error.malformed"),
        ("answer", {"player": 99}, "error.answer.player"),
        ("answer", {"player": ANA, "token": "0"}, "error.stale"),
        ("answer", {"player": BEN, "offer": "pardon:1"}, "error.offer_not_open"),
        ("answer", {"mode": "hands", "hands": [1]}, "web.error.malformed"),
        ("answer", {"mode": "hands", "hands": [2] * 8}, "error.answer.hands"),
        ("answer", {"mode": "ballots", "voter": ANA, "player": ANA}, "error.answer.ballot"),
        ("answer", {"player": ANA}, "error.would_end"),
        ("corrections/leave", {"player": ANA}, "error.would_end"),
        ("corrections/kill", {}, "error.correction.player"),
        ("corrections/bless", {}, "web.error.malformed"),
        ("corrections/arrive", {"text": " "}, "error.table.no_name"),
        ("cards/confirm", {}, "error.stale"),
        ("phones/unknown/approve", {}, "evening.error.no_request"),
    ],
)
def test_a_bad_form_names_its_fault_and_changes_nothing(at, path, fields, error):
    client, token, moves = at(classic(), "hanging")
    before = moves()
    assert client.post(path, data={"token": token, **fields}).json()["error"] == error
    assert moves() == before


def test_a_gm_reaches_no_player_of_another_village(at):
    client, _, _ = at(villages(phones=True), "morning")
    for method, path in [
        ("GET", ""),
        ("GET", "/card"),
        ("GET", "/link"),
        ("POST", "/link"),
        ("POST", "/bot"),
    ]:
        assert client.request(method, f"players/10{path}").status_code == 409
        assert client.request(method, f"players/9{path}").is_success


def test_every_correction_has_its_form(at):
    client, _, _ = at(villages(), "debate")
    listed = client.get("corrections").text
    for kind in get_args(CorrectionKind):
        assert (f"corrections/{kind}" in listed) == (kind != "go_back")
        assert f'/corrections/{kind}"' in client.get(f"corrections/{kind}").text


def test_a_classic_game_offers_no_correction_of_multivillage(at):
    listed = at(classic(), "debate")[0].get("corrections").text
    assert [kind for kind in get_args(CorrectionKind) if f"corrections/{kind}" not in listed] == [
        "house",
        "move",
        "go_back",
    ]


def test_a_desertion_says_that_its_options_are_where_to_go(at):
    scene = seated(table("werewolf" + " villager" * 5, SMALL, rules="multivillage", desertion_at=5))
    assert "Leave for Bourg" in at(scene, "desert")[0].get("").text


def test_by_day_the_story_so_far_keeps_the_nights_secrets(at):
    assert "gazes at" in at(classic(), "recap")[0].get("journal").text
    assert "gazes at" not in at(classic(), "debate")[0].get("journal").text


def test_a_game_that_a_change_of_rules_sends_back_to_its_nightfall_says_so(tmp_path, monkeypatch):
    def console_of(server):
        return httpx.get(server.gm_url(game), trust_env=False, timeout=60).text

    with running_server(tmp_path / "games.db") as server:
        game = server.new_game(classic("werewolf bear_tamer villager villager villager"))
        server.act(game, lambda state: play_until(state, 0, "debate"))
        assert "resumes from its last nightfall" not in console_of(server)
    monkeypatch.setattr(BearTamer, "at_daybreak", lambda *_: None)  # the change: he no longer growls
    with running_server(tmp_path / "games.db") as server:
        assert "resumes from its last nightfall" in console_of(server)


def test_the_rules_that_govern_a_step_exist():
    words = Wording("en")
    assert {rule for rules in GOVERNING.values() for rule in rules} <= {
        *ALLOWED,
        *BUILDINGS,
        *words.under("general_rule"),
    }
    assert [kind for kind in GOVERNING if f"question.{kind}.title" not in words] == []
