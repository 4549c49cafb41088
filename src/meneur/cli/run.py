"""`meneur run`: plays scenario files."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from meneur.cli.common import LangOption, say, warn, wording
from meneur.cli.files import scenario_in
from meneur.text import Wording

if TYPE_CHECKING:
    from meneur.scenario import Fault, Played, Scenario

HOLDS, WENT_WRONG, NOT_A_SCENARIO = 0, 1, 2


def run(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE", help="Scenarios in YAML or JSON; - is standard input.")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON a file, with a report for each phase.")
    ] = False,
    lang: LangOption = None,
) -> None:
    """Play scenario files, and tell their stories.

    A scenario is a game written down: the table, the answers given, and what should follow.
    `meneur deal` prints a table to start from, and docs/scenarios.md describes the format.

    Every file is played, whatever happens to the others. The exit code is 0 if all hold, 1 if a game goes
    wrong, and 2 if a file is not a valid scenario.
    """
    words = wording(lang)
    codes = [_run_file(file, words, as_json=as_json) for file in files]
    if len(files) > 1 and not as_json:
        say(words("scenario.story.summary", count=codes.count(HOLDS), total=len(files)), bold=True)
    raise typer.Exit(max(codes))


def _run_file(file: str, words: Wording, *, as_json: bool) -> int:
    from meneur.scenario import Malformed

    scenario, played, fault = _attempt(file)
    error = fault.explain(words, file) if fault else None
    if as_json:
        phases = played.reports if played else []
        # In ASCII, so that no encoding of the terminal or of a pipe can spoil a name.
        typer.echo(json.dumps({"file": file, "ok": not fault, "error": error, "phases": phases}))
    else:
        if scenario and played:
            _tell(file, scenario, played, words)
        if error:
            warn(error)
        else:
            say(words("scenario.story.holds", file=file), colour="green")
    if fault is None:
        return HOLDS
    return NOT_A_SCENARIO if isinstance(fault, Malformed) else WENT_WRONG


def _attempt(file: str) -> tuple["Scenario | None", "Played | None", "Fault | None"]:
    from meneur.scenario import Fault, Place, play

    try:
        scenario = scenario_in(file)
        played = play(scenario)
    except Fault as fault:
        return None, None, fault
    except Exception as error:  # a fault of ours in one file must not stop the others
        return None, None, Fault("scenario.broke", Place(), problem=repr(error))
    return scenario, played, played.fault


def _tell(file: str, scenario: "Scenario", played: "Played", words: Wording) -> None:
    from meneur.scenario import tell

    say(f"== {scenario.title.strip() or file} ==", bold=True)
    for heading, lines in tell(scenario, played, words):
        say(f"\n{heading}", bold=True)
        for line in lines:
            say(f"  {line}")
    say()
