"""The stages of the results, drawn once for the fifty phones that open them together."""

from markupsafe import Markup, escape
from msgspec.json import encode

from meneur.evening import Evening
from meneur.text import Narrator
from meneur.web.digests import digest
from meneur.web.presenters.rendering import wording_in
from meneur.web.presenters.shared.ending import ending
from meneur.web.presenters.shared.painter import html


class Show:
    def __init__(self, evening: Evening, language: str) -> None:
        results = evening.results()
        self.narrator = Narrator.of(wording_in(language), results.reveal)
        self.ending = ending(results, self.narrator)
        self.digest = ending_digest(evening)
        self._drawn: dict[str, str] = {}

    def stage(self, name: str, me: int | None) -> Markup:
        """A template leaves a comment wherever a player is to find himself marked."""
        if name not in self._drawn:
            reveal = self.ending.reveal
            context = {"ending": self.ending, "reveal": reveal, "villages": reveal.public.villages}
            self._drawn[name] = str.__str__(html(self.narrator, f"results/{name}.html", **context))
        badge = f'<span class="badge warning">{escape(self.narrator.wording("results.you"))}</span>'
        return Markup(self._drawn[name].replace(f"<!--you {me}-->", badge))


def ending_digest(evening: Evening) -> str:
    """Tells one end from another. Unlike `Evening.ending`, it outlasts a new title. Refused until the end."""
    return evening.shared("ending_digest", lambda: digest(encode(evening.results().reveal.events)))


def show_of(evening: Evening, language: str) -> Show:
    """Refused until the game is over."""
    return evening.shared(("results", language), lambda: Show(evening, language))
