"""`meneur run`, as people and other programs call it."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from meneur.cli import app

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.yaml"))
GOOD = """\
title: One night
villages:
  Bourg:
    players: {Ana: werewolf, Ben: seer, Cloé: villager, Dan: villager}
play:
  - night: {Bourg: [seer: Ana, wolves: Cloé]}
    expect: {dead: {Cloé: wolves}}
  - day: {}
"""
WRONG = GOOD.replace("{Cloé: wolves}", "{}")
MALFORMED = GOOD.replace("seer,", "sear,")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"good": GOOD, "wrong": WRONG, "malformed": MALFORMED}.items():
        Path(name).write_text(text, encoding="utf-8")
    return lambda *arguments, **options: CliRunner().invoke(app, ["run", *arguments], **options)


@pytest.mark.parametrize(
    ("files", "code"),
    [("good good", 0), ("wrong good", 1), ("malformed wrong", 2), ("wrong missing", 2), (". good", 2)],
)
def test_every_file_gets_its_line_and_the_worst_gives_the_exit_code(run, files, code):
    result = run(*files.split(), "--json")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == code
    assert [(line["file"], line["ok"]) for line in lines] == [
        (file, file == "good") for file in files.split()
    ]
    assert all(line["error"] is None if line["ok"] else line["file"] in line["error"] for line in lines)


def test_a_line_has_a_report_for_each_phase_played(run):
    lines = [json.loads(line) for line in run("--json", "good", "wrong", "malformed").stdout.splitlines()]
    assert list(lines[0]) == ["file", "ok", "error", "phases"]
    assert [[report["phase"] for report in line["phases"]] for line in lines] == [
        ["night 1", "day 1"],
        ["night 1"],
        [],
    ]
    assert lines[0]["phases"][-1]["waiting"] == {"Bourg": "election"}


def test_the_story_has_the_table_the_nights_and_where_the_game_stands(run):
    result = run("-", input=GOOD.encode("utf-16"))
    assert result.exit_code == 0
    for told in ("== One night ==", "Ben: Seer", "Night 1", "Bourg has stopped at the question “election”."):
        assert told in result.stdout


def test_errors_go_to_standard_error_in_the_language_asked_for(run):
    result = run("malformed", "good", "--lang", "fr")
    assert result.stderr.startswith("malformed, ligne 4, Bourg\u00a0: ")
    assert "seer" in result.stderr
    assert result.stdout.endswith("1 fichier conforme sur 2.\n")


def test_a_name_cannot_command_the_terminal(run):
    result = run("-", input=WRONG.replace("Cloé", '"C\\e[2J"').encode(), color=False)
    assert "\ufffd[2J" in result.stdout
    assert "\x1b" not in result.output


def test_a_rule_that_raises_is_a_message_and_the_next_file_is_played(run, monkeypatch):
    monkeypatch.setattr("meneur.engine.flow.night.toll", lambda village: 1 / 0)
    result = run("good", "malformed")
    assert "good: Meneur itself failed" in result.stderr
    assert "malformed, line 4" in result.stderr


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_examples_are_told(run, language):
    result = run(*map(str, EXAMPLES), "--lang", language)
    assert (result.exit_code, result.stderr) == (0, "")
