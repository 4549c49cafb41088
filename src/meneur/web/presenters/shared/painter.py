"""Draws the parts of phones and village screens, each only when what it shows has changed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVarTuple
from weakref import WeakKeyDictionary

from markupsafe import Markup, escape

from meneur.evening import Evening, views
from meneur.text import Narrator
from meneur.web.presenters.rendering import part, render, wording_in

Seen = TypeVarTuple("Seen")
Parts = dict[str, Markup]


class _Drawn(NamedTuple):
    draw: Callable[..., str]
    seen: tuple[object, ...]
    html: Markup


class Painter:
    """Serves all who follow one evening in one language."""

    def __init__(self, screen: views.ScreenView, narrator: Narrator) -> None:
        self.screen = screen
        self.narrator = narrator
        self._kept: dict[tuple[str, Hashable], _Drawn] = {}

    def piece(self, name: str, whose: Hashable, draw: Callable[[Narrator, *Seen], str], *seen: *Seen) -> str:
        """`draw` must depend on its arguments alone. Viewers with the same `whose` share its work."""
        return self._drawn(name, whose, draw, seen, is_part=False)

    def part(self, name: str, whose: Hashable, draw: Callable[[Narrator, *Seen], str], *seen: *Seen) -> Parts:
        return {name: self._drawn(name, whose, draw, seen, is_part=True)}

    def _drawn(
        self, name: str, whose: Hashable, draw: Callable[..., str], seen: tuple[object, ...], *, is_part: bool
    ) -> Markup:
        kept = self._kept.get((name, whose))
        if kept is None or kept.draw is not draw or kept.seen != seen:
            drawn = draw(self.narrator, *seen)
            kept = self._kept[name, whose] = _Drawn(
                draw, seen, part(name, drawn) if is_part else escape(drawn)
            )
        return kept.html


_painters: WeakKeyDictionary[Evening, dict[str, Painter]] = WeakKeyDictionary()


def painter_of(evening: Evening, language: str) -> Painter:
    def up_to_date() -> Painter:
        screen = evening.screen()
        narrator, painters = _narrator(screen, language), _painters.setdefault(evening, {})
        old = painters.get(language)
        # A new name may be in any part.
        if old is None or _names_in(old.narrator) != _names_in(narrator):
            painters[language] = Painter(screen, narrator)
        painters[language].screen = screen
        return painters[language]

    return evening.shared(("painter", language), up_to_date)


def _names_in(narrator: Narrator) -> object:
    """A second deal may change even the captain's title, and a new rule the text of a card."""
    table = narrator.settings, narrator.has_buildings
    return narrator.names, narrator.villages, narrator.wording.captain, narrator.club_cards, table


def _narrator(screen: views.ScreenView, language: str) -> Narrator:
    wording = wording_in(language)
    if screen.game:
        return Narrator.of(wording, screen.game)
    return Narrator(wording, {}, screen.village_names, "classic")


def html(narrator: Narrator, template: str, /, **context: object) -> Markup:
    wording = narrator.wording
    several = len(narrator.villages) > 1
    return render(template, wording.language, t=wording, narrator=narrator, several=several, **context)


def draw_onward(narrator: Narrator, is_followed: bool) -> str:
    """Has the browser ask for its page again, and so be sent on to the next game."""
    return html(narrator, "screen/onward.html") if is_followed else ""


def last_day_part(painter: Painter) -> Parts:
    game = painter.screen.game
    day = 0 if game is None or game.over else game.settings.last_day
    return painter.part("last-day", None, _draw_last_day, day)


def _draw_last_day(narrator: Narrator, day: int) -> str:
    return html(narrator, "clubroom/last_day.html", day=day) if day else ""
