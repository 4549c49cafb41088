"""`--set`, with routes of one's own, in each command that has it."""

import json

import pytest
from typer.testing import CliRunner

from meneur.cli import app
from meneur.scenario import read_scenario
from tests.cli.test_deal import deal, names
from tests.engine.test_readings import OWN

ROUTES = "routes=Amont:Aval/Aval, Bourg:Aval/Aval,Aval:Amont/Bourg"


def run(*arguments, typed=None):
    result = CliRunner().invoke(app, arguments, input=typed, env={"MENEUR_LANG": "en"})
    assert result.exit_code == 0, result.output
    return result


def test_a_deal_writes_them_and_warns_of_what_gives_something_away():
    result = deal(50, "--set", ROUTES, "--set", "desertion_counts=non_wolves")
    settings = read_scenario(result.stdout.encode()).setup.settings
    assert settings == {"routes": OWN, "desertion_counts": "non_wolves"}
    assert "how many wolves" in result.stderr


@pytest.mark.parametrize(
    ("players", "typed", "cause"),
    [
        (50, "routes=Amont:Aval", "Amont:Bourg/Aval"),
        (30, ROUTES, "three"),
        (50, ROUTES.replace("Amont", "X"), "X"),
    ],
)
def test_a_wrong_table_is_refused_with_its_cause(players, typed, cause):
    result = deal(players, "--set", typed)
    assert result.exit_code != 0
    assert cause in result.stderr


def test_bots_play_them_to_a_last_day():
    options = ("--players", "50", "--games", "2", "--jobs", "1", "--set", "last_day=2")
    assert ROUTES in json.dumps(json.loads(run("simulate", *options, "--compare", ROUTES, "--json").stdout))


def test_a_game_at_the_terminal_keeps_them(tmp_path):
    saved, typed = tmp_path / "game.yaml", "\n".join([*names(50), "", "", "quit", ""])
    run("play", "--set", ROUTES, "--save", str(saved), typed=typed)
    assert read_scenario(saved.read_bytes()).setup.settings == {"routes": OWN}
