import pytest

from tests.support.api import organiser_api


@pytest.fixture
def organiser(server):
    with organiser_api(server.organiser_url()) as api:
        yield api
