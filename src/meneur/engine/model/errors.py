"""Refusals. They carry a key and values, never prose: `meneur.text` words them."""

from collections.abc import Iterable
from difflib import get_close_matches


class Refusal(Exception):
    """Something was asked that cannot be done. Nothing has changed."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return " ".join([self.key, *(f"{name}={value!r}" for name, value in self.values.items())])


class Invalid(Refusal):
    """The input makes no sense in any game: an unknown card, a table that cannot be played."""


class Illegal(Refusal):
    """The input is well formed, but the rules do not allow it now."""


class Stale(Refusal):
    """The command answers a question that is no longer open."""


def unknown(what: str, word: object, known: Iterable[str]) -> Invalid:
    """The refusal of a word that is none of `known`, with the nearest one if there is any."""
    by_lower = {candidate.lower(): candidate for candidate in known}
    nearest = get_close_matches(str(word).lower()[:80], by_lower, n=1, cutoff=0.5)
    hint = {"nearest": by_lower[nearest[0]]} if nearest else {}
    return Invalid(f"error.unknown.{what}", word=str(word)[:80], **hint)
