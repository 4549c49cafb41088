"""Which parts a phone is sent. Those of a village are the same bytes on all its phones, the ring included."""

from dataclasses import replace

from meneur.engine.model.state import PLAYING
from meneur.engine.views import PlayerView
from meneur.evening import views
from meneur.evening.evening import Evening
from meneur.web.access import Access
from meneur.web.pages.phone import drawing
from meneur.web.pages.phone.shapes import Situation
from meneur.web.pages.screen import goings_on, voice
from meneur.web.pages.screen.painter import Painter, Parts, painter_of
from meneur.web.pages.screen.routes import draw_onward
from meneur.web.rendering import part

# Every phone has the same tabs, whichever of them are open to it.
CHAT_TABS = {
    "village": "village",
    "pack": "pack",
    "sisters": "siblings",
    "brothers": "siblings",
    "dead": "dead",
}
TABS = tuple(dict.fromkeys(CHAT_TABS.values()))
_NAMES = "head ring tally task pause facts today earlier suspects guess card known lines onward"
_BLANK = {name: part(name, "") for name in (*_NAMES.split(), *(f"log-{tab}" for tab in TABS))}


class Feed:
    """One phone's, in one language."""

    def __init__(self, access: Access, language: str) -> None:
        self._access, self._language = access, language
        self._phone, self._path = access.phone, access.path

    def __call__(self, evening: Evening) -> Parts:
        painter = painter_of(self._access, evening, self._language)
        seen = views.phone(evening, self._phone)
        parts = _BLANK | painter.part("onward", None, draw_onward, evening.followed_by is not None)
        if (me := seen.me) is None:
            return parts | self._before_play(painter, seen)
        key = ("phones", self._language, me.village, me.alive)
        parts |= self._access.site.host.shared(evening, key, lambda: _public(painter, me, seen.voice))
        return parts | self._own(painter, seen, me) | _chat(painter, seen, me)

    def _before_play(self, painter: Painter, seen: views.PhoneView) -> Parts:
        screen, phone = painter.screen, self._phone
        draw = drawing.free_seats if seen.state == "unseated" else drawing.lobby
        return (
            painter.part("head", phone, drawing.lobby_head, seen.name)
            | painter.part("ring", draw, draw, screen.chairs)
            | painter.part(
                "task", phone, drawing.standing, seen.state, seen.name, screen.options.gm, self._path
            )
        )

    def _own(self, painter: Painter, seen: views.PhoneView, me: PlayerView) -> Parts:
        phone, path, options = self._phone, self._path, painter.screen.options
        village, square = me.public.villages[me.village], painter.screen.squares[me.village]
        at, task = Situation(me.id, village, options, square.paused, me.public.over), seen.task
        if task and task.picks and not at.is_secret:
            task = replace(task, picks={})  # an open vote is in the tally
        borrowed = None if me.power == me.card else me.power
        parts = painter.part("task", phone, drawing.task, at, task, path)
        parts |= painter.part("card", phone, drawing.card, me.id, me.card)
        parts |= painter.part(
            "known", phone, drawing.knowledge, me.id, me.wolf, borrowed, me.known, seen.sightings
        )
        if not (me.alive or me.public.over):
            parts |= painter.part("guess", phone, drawing.guess, seen.suspects, path)
        elif not options.gm and village.outcome == PLAYING:
            parts |= painter.part("pause", phone, drawing.pause, me.id in square.pause_wanted_by, path)
        return parts


def _public(painter: Painter, me: PlayerView, heard: views.Voice | None) -> Parts:
    """Of `me`, it takes only where he is and whether he lives."""
    screen, index, villages = painter.screen, me.village, me.public.villages
    village, square = villages[index], screen.squares[index]
    parts = painter.part("head", index, drawing.head, village, square.timer, heard)
    parts |= painter.part("ring", index, drawing.ring, village)
    parts |= painter.part("tally", index, drawing.tally, village, square, goings_on.bots_among(screen.chairs))
    parts |= painter.part("facts", index, drawing.facts, village)
    if not screen.options.gm:
        parts |= painter.part("lines", index, voice.draw_lines, village, heard.call if heard else None)
    if not (me.alive or me.public.over):
        in_play = [other for other in villages if other.outcome == PLAYING]
        parts |= painter.part("suspects", None, drawing.suspects, in_play)
    # In two parts, so that a long evening is not sent again with each sentence.
    followed, whose = ([village], index) if me.alive and village.outcome == PLAYING else (villages, None)
    events = [event for each in followed for event in each.chronicle]
    today = max(each.day for each in followed)
    parts |= painter.part("today", whose, drawing.chronicle, [e for e in events if e.day >= today])
    return parts | painter.part("earlier", whose, drawing.chronicle, [e for e in events if e.day < today])


def _chat(painter: Painter, seen: views.PhoneView, me: PlayerView) -> Parts:
    is_on, parts = painter.screen.options.chat, {}
    channels = {CHAT_TABS[channel.name]: channel for channel in seen.channels}
    for tab in TABS if is_on else channels:
        channel = channels.get(tab)
        parts |= painter.part(f"log-{tab}", me.id, drawing.log, tab, channel, is_on)
    return parts
