"""Settings as choices, before the deal and in play. `parts/settings.html` draws them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from meneur.engine.model.settings import ALLOWED, Value
from meneur.text import Narrator

MOST_CHOICES = 9


@dataclass(frozen=True, slots=True)
class Choice:
    word: str
    effect: str
    is_chosen: bool
    is_usual: bool


@dataclass(frozen=True, slots=True)
class Setting:
    name: str
    title: str
    effect: str
    is_changed: bool
    choices: Sequence[Choice]


def choices(
    name: str, values: Iterable[Value], chosen: Value, usual: Value, narrator: Narrator
) -> list[Choice]:
    """The one that is chosen is always among them."""
    by_word = {word_for(value): value for value in (*values, chosen)}
    return [
        Choice(word, narrator.setting(name, value), value == chosen, value == usual)
        for word, value in by_word.items()
    ]


def word_for(value: Value) -> str:
    return "table" if isinstance(value, dict) else str(value).lower()


def value_of(name: str, word: str) -> Value:
    """A word that is none of this setting's is left for the rules to refuse."""
    return next((value for value in ALLOWED[name] if word_for(value) == word), word)
