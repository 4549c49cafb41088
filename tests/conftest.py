"""What holds for every test: a private data folder, repeatable properties, real programs, and skips."""

import os
import tempfile
from pathlib import Path

import platformdirs
import pytest
from hypothesis import HealthCheck, settings

from tests.support.chromium import running_chromium
from tests.support.postgres import running_postgres

NO_SKIP = os.environ.get("MENEUR_NO_SKIP") == "1"
USER_FOLDERS = (
    "XDG_DATA_HOME",
    "XDG_CONFIG_HOME",
    "XDG_STATE_HOME",
    "WIN_PD_OVERRIDE_APPDATA",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA",
)

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session", autouse=True)
def _private_surroundings():
    """Neither a test nor a process that it starts sees the user's games, settings or language."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, pytest.MonkeyPatch.context() as env:
        for name in USER_FOLDERS:
            env.setenv(name, home)
        for name in list(os.environ):
            if name in ("LC_ALL", "LC_MESSAGES") or (
                name.startswith("MENEUR_") and name != "MENEUR_CHROMIUM"
            ):
                env.delenv(name)
        env.setenv("LANG", "C.UTF-8")
        if Path(home) not in platformdirs.user_data_path("meneur", appauthor=False).parents:
            pytest.exit("The tests would write to the real data folder: update platformdirs", returncode=1)
        yield


@pytest.fixture(scope="session")
def chromium():
    """A Playwright `Browser`. Give each test a context of its own, and close it."""
    with running_chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def _postgres_server():
    with running_postgres() as server:
        yield server


@pytest.fixture
def postgres(_postgres_server):
    """A running `PostgresServer`. A test takes a `new_database()`, and may stop or restart the server."""
    yield _postgres_server
    _postgres_server.start()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture, mark in (("chromium", "browser"), ("postgres", "postgres")):
            if fixture in item.fixturenames:
                item.add_marker(mark)
    # Playwright keeps an event loop running in this thread, after which asyncio.run() refuses to start.
    items.sort(key=lambda item: "chromium" in item.fixturenames)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))


def _forbid_skip(report):
    if NO_SKIP and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"MENEUR_NO_SKIP makes this a failure. {report.longrepr[-1]}"
    return report
