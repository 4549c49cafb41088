"""Stores on each kind of database."""

from contextlib import ExitStack, closing

import pytest

from meneur.storage import Store


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "meneur.db"


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def location(request, path):
    return path if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
def open_store():
    """`Store.open`, with every store closed after the test."""
    with ExitStack() as stack:
        yield lambda location: stack.enter_context(closing(Store.open(location)))


@pytest.fixture
def store(location, open_store):
    return open_store(location)
