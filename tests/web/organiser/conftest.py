import httpx
import pytest

from tests.support.server import running_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("organiser") / "games.db") as running:
        yield running


@pytest.fixture
def http():
    with httpx.Client(trust_env=False, timeout=120) as client:
        yield client
