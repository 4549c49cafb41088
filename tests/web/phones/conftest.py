import httpx
import pytest
from playwright.sync_api import expect


@pytest.fixture
def http(server):
    """A browser with no script."""
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60, follow_redirects=True) as client:
        yield client


@pytest.fixture(scope="session", autouse=True)
def _patient_expectations():
    expect.set_options(timeout=30_000)
