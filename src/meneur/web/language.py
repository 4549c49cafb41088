"""Which language a browser gets: the one that was switched to, or else the one that it prefers."""

from contextlib import suppress

from starlette.requests import HTTPConnection

from meneur.text import LANGUAGES, Wording
from meneur.web.presenters.rendering import wording_in

COOKIE = "lang"


def language_of(connection: HTTPConnection) -> str:
    for chosen in (connection.query_params.get("lang"), connection.cookies.get(COOKIE)):
        if chosen in LANGUAGES:
            return chosen
    return _preferred(connection.headers.get("accept-language", ""))


def _preferred(header: str) -> str:
    best, best_weight = LANGUAGES[0], 0.0
    for entry in header.lower().split(","):
        tag, _, quality = entry.partition(";")
        language = tag.strip().partition("-")[0]
        with suppress(ValueError):
            weight = float(quality.strip().removeprefix("q=") or 1)
            if language in LANGUAGES and weight > best_weight:
                best, best_weight = language, weight
    return best


def wording_of(connection: HTTPConnection) -> Wording:
    return wording_in(language_of(connection))
