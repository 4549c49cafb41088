"""Sentences in one language."""

from collections.abc import Iterable

from babel import Locale
from babel.lists import format_list

from meneur.engine.model.errors import Refusal
from meneur.text.catalogue import catalogue


class Wording:
    """Call it with a key and its values. A list is written out; `count` picks the plural form."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._entries = catalogue()[language]
        self._locale = Locale("en", "GB") if language == "en" else Locale(language)

    def __call__(self, key: str, /, **values: object) -> str:
        entry = self._entries[key]
        if isinstance(entry, dict):
            count = values["count"]
            assert isinstance(count, int)
            entry = entry.get(self._locale.plural_form(count), entry["other"])
        if not values:
            return entry
        return entry.format_map(
            {
                name: self.join(value) if isinstance(value, list | tuple) else value
                for name, value in values.items()
            }
        )

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def join(self, items: Iterable[object]) -> str:
        """Write "Ana, Ben and Cloé"."""
        return format_list([str(item) for item in items], locale=self._locale)

    def refusal(self, error: Refusal) -> str:
        sentence = self(error.key, **error.values)
        if "nearest" in error.values:
            sentence += " " + self("error.did_you_mean", nearest=error.values["nearest"])
        return sentence
