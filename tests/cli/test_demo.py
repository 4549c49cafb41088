import os
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
from typer.testing import CliRunner

from meneur.cli import app
from meneur.storage import default_database
from tests.support.api import Api


@contextmanager
def demo(scratch, *flags):
    """The link that it prints, and a list that gets the rest of its words once it has stopped."""
    command = [sys.executable, "-m", "meneur", "demo", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    environment = {**os.environ, "TMPDIR": str(scratch), "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(
        [*command, *flags], stdout=subprocess.PIPE, encoding="utf-8", env=environment
    ) as run:
        rest = []
        try:
            yield next(filter(None, (re.search(r"(http://\S+)/g/(\S+)", line) for line in run.stdout))), rest
        finally:
            run.terminate()
            rest += run.stdout


@pytest.mark.parametrize(("flags", "players", "village"), [((), 12, 0), (("--players", "50"), 50, 1)])
def test_it_opens_a_dealt_console_and_keeps_nothing(tmp_path, flags, players, village):
    with (
        demo(tmp_path, *flags) as (link, rest),
        httpx.Client(base_url=link[1], trust_env=False, timeout=60) as http,
    ):
        view = Api(http, link[2]).get("/view")
    assert len(view["table"]["chairs"]) == players
    assert view["table"]["options"]["rehearsal"]
    assert view["console"]["village"] == village
    assert "saved" not in "".join(rest)
    assert not default_database().exists()
    assert list(tmp_path.iterdir()) == []


def test_another_turnout_is_refused_with_those_on_offer():
    result = CliRunner().invoke(app, ["demo", "--players", "13"])
    assert result.exit_code == 2
    assert "'12', '50'" in result.output
