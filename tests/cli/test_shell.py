"""What every command gets from the shell around it."""

import os
import subprocess
import sys
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from meneur.cli import app
from meneur.cli.common import plain

HEAVY = {"fastapi", "jinja2", "python_calamine", "sqlalchemy", "uvicorn"}


def start(body, **env):
    """The real `main`, in a process, around a command made of this one line."""
    script = (
        "import sys; from meneur.cli import app, main; from meneur.cli.common import say, warn\n"
        f"@app.command()\ndef trial():\n    {body}\nmain()"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    env = os.environ | {"PYTHONUNBUFFERED": ""} | env
    return subprocess.Popen([sys.executable, "-c", script, "trial"], env=env, **pipes)


def test_the_version_is_the_packages():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"meneur {version('meneur')}\n"


def test_no_command_makes_the_others_wait_for_its_libraries():
    output, _ = start("print(*sys.modules)").communicate()
    assert "typer" in output.decode().split()
    assert HEAVY.isdisjoint(output.decode().split())


@pytest.mark.parametrize(
    ("env", "options", "french"),
    [
        ({"LANG": "fr_CA.UTF-8"}, [], True),
        ({"LANG": "de_DE.UTF-8"}, [], False),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, [], False),
        ({"LANG": "en_GB.UTF-8", "MENEUR_LANG": "FR"}, [], True),
        ({"MENEUR_LANG": "fr"}, ["--lang", "en"], False),
    ],
)
def test_a_refusal_goes_to_standard_error_in_the_terminals_language(tmp_path, env, options, french):
    arguments = ["backup", str(tmp_path / "copy.db"), "--database", str(tmp_path), *options]
    result = CliRunner().invoke(app, arguments, env=env)
    assert (result.exit_code, result.stdout) == (2, "")
    assert ("est un dossier" if french else "is a folder") in result.stderr


def test_a_name_cannot_command_the_terminal():
    assert plain("\x1b[2J\x9b\r\u202e\udc80") == "\ufffd[2J" + "\ufffd" * 4
    harmless = "[bold]Zoé\u00a0: 👩\u200d🌾\t\n"
    assert plain(harmless) == harmless


@pytest.mark.parametrize("env", [{"LC_ALL": "C", "PYTHONUTF8": "0"}, {"PYTHONIOENCODING": "cp1252"}], ids=str)
def test_a_pipe_gets_utf_8_whatever_the_locale(env):
    output, errors = start(r"say('\u0141ucja'); warn('\u0141ucja')", **env).communicate()
    assert output.decode("utf-8").strip() == errors.decode("utf-8").strip() == "Łucja"


@pytest.mark.parametrize("body", ["say('x' * 200_000)", "print('left in the buffer')"])
def test_a_closed_pipe_ends_quietly(body):
    with start(body) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


def test_ctrl_c_ends_quietly():
    process = start("raise KeyboardInterrupt")
    assert (process.communicate(), process.returncode) == ((b"", b""), 130)


def test_the_help_cuts_no_summary_short_and_doubles_no_mark():
    assert "...\n" not in CliRunner().invoke(app, ["--help"]).stdout.partition("Commands:")[2]
    for command, doubled in [("run", "...}..."), ("simulate", "[[")]:
        assert doubled not in CliRunner().invoke(app, [command, "--help"]).stdout
