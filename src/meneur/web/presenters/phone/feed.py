"""Which parts a phone is sent. Those of a village are the same bytes on each of its phones, even the ring."""

from collections.abc import Container

from meneur.engine.model.state import PLAYING
from meneur.engine.views import PlayerView, PublicView
from meneur.evening import Evening, views
from meneur.text import Narrator
from meneur.text.roads import bound_for
from meneur.web.links import player_link
from meneur.web.presenters.phone import drawing
from meneur.web.presenters.phone.shapes import Situation
from meneur.web.presenters.phone.task import task_part
from meneur.web.presenters.rendering import part
from meneur.web.presenters.shared import goings_on, voice
from meneur.web.presenters.shared.painter import Painter, Parts, draw_onward, html, last_day_part, painter_of
from meneur.web.presenters.shared.route_map import map_of
from meneur.web.presenters.viewer import Viewer

# Every phone has the same tabs, whichever channels are open to it.
CHAT_TABS = ("village", "pack", "siblings", "dead")
_TAB_OF = {"sisters": "siblings", "brothers": "siblings"}
_OF_THE_VILLAGE = (
    "tally",
    "facts",
    "route_map",
    "today",
    "earlier",
    "suspects",
    "lines",
    "begun",
    *(f"log-{t}" for t in CHAT_TABS),
)
_OF_THE_PLAYER = ("pause", "guess", "card", "known", "statements", "aside", "notes", "owner", "respelling")
_BLANK = {name: part(name, "") for name in (*_OF_THE_VILLAGE, *_OF_THE_PLAYER)}


class Feed:
    """One phone's, in one language."""

    def __init__(self, viewer: Viewer) -> None:
        self._actor, self._language = viewer.actor, viewer.language
        self._keyring = viewer.keyring
        self._phone, self._path = viewer.link.subject, viewer.path
        self._own: Parts = {}
        self._seen: views.PhoneView | None = None

    def __call__(self, evening: Evening) -> Parts:
        seen, language = evening.phone(self._actor), self._language
        if (me := seen.me) is None:
            painter = painter_of(evening, language)
            return _everywhere(painter) | self._before_play(painter, seen)
        if seen is not self._seen:  # other players' ballots leave him the same view
            painter = painter_of(evening, language)
            self._seen, self._own = seen, self._draw_own(painter, seen, me)
            if seen.channels:
                travellers = evening.shared("travellers", lambda: _travellers(me.public))
                self._own |= _chat(painter, seen, me, travellers)
        alike = ("phones", language, me.village, me.alive)
        return (
            evening.shared(alike, lambda: _in_play(painter_of(evening, language), me, seen.voice)) | self._own
        )

    def _before_play(self, painter: Painter, seen: views.PhoneView) -> Parts:
        phone, path, screen = self._phone, self._path, painter.screen
        is_dealt = screen.stage != "draft"
        approver = "host" if not screen.options.gm else "gm" if is_dealt else "organiser"
        parts = painter.part("head", phone, drawing.lobby_head, seen.name)
        parts |= painter.part("ring", seen.state, drawing.lobby, seen.state, screen.chairs, is_dealt)
        if not is_dealt:
            parts |= painter.part("respelling", phone, drawing.respelling, path)
        return parts | painter.part(
            "task", phone, drawing.standing, seen.state, seen.name, seen.code, approver, path
        )

    def _draw_own(self, painter: Painter, seen: views.PhoneView, me: PlayerView) -> Parts:
        phone, path, options = self._phone, self._path, painter.screen.options
        village, square = me.public.villages[me.village], painter.screen.squares[me.village]
        round_, is_reading = (seen.voice.round, seen.voice.reading) if seen.voice else (1, False)
        road = bound_for(me.public, me.village, painter.narrator)
        at = Situation(
            me.id,
            village,
            options,
            square.paused,
            me.public.over,
            square.visibility,
            round_,
            is_reading,
            road,
        )
        borrowed = None if me.power == me.card else me.power
        parts = {"task": task_part(painter, at, seen.task, path)}
        parts |= painter.part("card", phone, drawing.card, me.id, me.card)
        parts |= painter.part(
            "known", phone, drawing.knowledge, me.id, me.wolf, borrowed, me.known, seen.sightings
        )
        parts |= painter.part("owner", phone, drawing.owner, seen.name)
        parts |= painter.part("notes", phone, drawing.notes, seen.notes, path)
        if seen.aside != views.Aside():
            elsewhere = seen.aside.side_game or seen.aside.main_game
            other = elsewhere and self._keyring.path(player_link(elsewhere, phone))
            parts |= painter.part("aside", phone, _draw_aside, seen.aside, other, path)
        if seen.statements:
            parts |= painter.part("statements", phone, drawing.statements, seen.statements, path)
        if not (me.alive or me.public.over):
            parts |= painter.part("guess", phone, drawing.guess, seen.suspects, path)
        elif not options.gm and village.outcome == PLAYING:
            parts |= painter.part("pause", phone, drawing.pause, me.id in square.pause_wanted_by, path)
        return parts


def _everywhere(painter: Painter) -> Parts:
    onward = painter.part("onward", None, draw_onward, painter.screen.followed_by is not None)
    return _BLANK | onward | last_day_part(painter)


def _in_play(painter: Painter, me: PlayerView, heard: views.Voice | None) -> Parts:
    begun = painter.part("begun", None, drawing.begun)
    return _everywhere(painter) | begun | _village(painter, me, heard) | _story(painter, me)


def _village(painter: Painter, me: PlayerView, heard: views.Voice | None) -> Parts:
    screen, index = painter.screen, me.village
    village, square = me.public.villages[index], screen.squares[index]
    seats = painter.piece("seats", index, drawing.seats, village.seats, village.captain, village.group)
    houses = [(s.building, s.id, s.building_spent) for s in village.seats if s.alive and s.building]
    parts = painter.part("head", index, drawing.head, village, square.timer, heard)
    roads = map_of(me.public)
    opening = roads if village.step and village.step.kind == "welcome" else None
    parts |= painter.part("ring", index, drawing.ring, seats, len(village.seats), village.chronicle, opening)
    parts |= painter.part("tally", index, drawing.tally, village, square, goings_on.bots_among(screen.chairs))
    parts |= painter.part(
        "facts", index, drawing.facts, houses, village.empty_buildings, village.deck, village.stage
    )
    if roads:
        parts |= painter.part("route_map", None, drawing.routes, roads)
    if not screen.options.gm:
        now = voice.moment(heard, square, bound_for(me.public, index, painter.narrator))
        parts |= painter.part("lines", index, voice.draw_lines, village, now)
    return parts


def _story(painter: Painter, me: PlayerView) -> Parts:
    """Whoever no longer plays follows every village."""
    villages, home = me.public.villages, me.public.villages[me.village]
    followed, whose = ([home], home.index) if me.alive and home.outcome == PLAYING else (villages, None)
    events, today = [e for village in followed for e in village.chronicle], max(v.day for v in followed)
    # In two parts, so that a long evening is not sent again with each sentence.
    parts = painter.part("today", whose, drawing.chronicle, [e for e in events if e.day >= today])
    parts |= painter.part("earlier", whose, drawing.chronicle, [e for e in events if e.day < today])
    if not (me.alive or me.public.over):
        living = {
            v.index: [seat.id for seat in v.seats if seat.alive] for v in villages if v.outcome == PLAYING
        }
        parts |= painter.part("suspects", None, drawing.suspects, living)
    return parts


def _chat(painter: Painter, seen: views.PhoneView, me: PlayerView, travellers: Container[int]) -> Parts:
    is_on, parts = painter.screen.options.chat, Parts()
    channels = {_TAB_OF.get(channel.name, channel.name): channel for channel in seen.channels}
    # Those who have always lived in a village have heard the same things there.
    reader = me.id if me.id in travellers else None
    for tab in CHAT_TABS if is_on else channels:
        channel = channels.get(tab)
        whose = channel and (
            me.village,
            channel.name,
            channel.may_write,
            reader if tab == "village" else me.id,
        )
        parts |= painter.part(f"log-{tab}", whose, drawing.log, tab, channel, is_on)
    return parts


def _travellers(public: PublicView) -> set[int]:
    return {e.data["player"] for village in public.villages for e in village.chronicle if e.kind == "arrived"}


def _draw_aside(narrator: Narrator, aside: views.Aside, other: str | None, path: str) -> str:
    return html(narrator, "clubroom/aside.html", aside=aside, other=other, path=path)
