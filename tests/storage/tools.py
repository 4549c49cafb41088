"""Looking at a store, and reaching behind its back."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from meneur.text import LANGUAGES, Wording


def bodies(store, game="game", after=0):
    return [row.body for row in store.read(game, after)]


def connect(location):
    """Another program's connection."""
    if isinstance(location, Path):
        return closing(sqlite3.connect(location, isolation_level=None))
    import psycopg

    return closing(psycopg.connect(location, autocommit=True))


def tamper(location, statement):
    with connect(location) as connection:
        connection.execute(statement)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@contextmanager
def refused(kind, saying=""):
    """The block raises this very kind of refusal, which both languages can word."""
    with pytest.raises(kind) as caught:
        yield caught
    assert caught.type is kind
    sentences = {language: Wording(language).refusal(caught.value) for language in LANGUAGES}
    assert saying in sentences["en"]
