"""The balance gauge, as the deck's page shows it."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from typing import Any

import msgspec
from markupsafe import Markup

from meneur.club.club import Club
from meneur.evening.views import Draft
from meneur.setup import Plan
from meneur.simulation import FAIR_WITHIN, DeckSearch, Tally
from meneur.simulation.changes import added
from meneur.text import Narrator, Wording
from meneur.web.digests import digest
from meneur.web.presenters.rendering import part, templates
from meneur.web.presenters.seasons import odds as club_odds
from meneur.web.presenters.setup.common import counted, narrator_of

_MOST_GAMES = 0.9  # the share of them that the longer length covers
_ROUNDED_TO = 5  # minutes


@dataclass(frozen=True, slots=True)
class Reading:
    """One village's odds, in percent."""

    name: str
    village: int
    wolves: int
    margin: int
    verdict: str  # "even", "unsure", or the side that is ahead

    @classmethod
    def of(cls, tally: Tally, name: str, *, is_final: bool) -> "Reading":
        shares, lean = tally.shares(name), tally.lean(name)
        village = round(100 * shares["village"].value)
        wolves = min(100 - village, round(100 * shares["wolves"].value))
        margin = round(50 * max(share.high - share.low for share in shares.values()))
        noise = 2 / sqrt(tally.games)
        if abs(lean) > FAIR_WITHIN + (0 if is_final else noise):
            return cls(name, village, wolves, margin, "village" if lean > 0 else "wolves")
        return cls(name, village, wolves, margin, "even" if is_final else "unsure")


def odds_key(draft: Draft) -> str:
    """Changes when the odds, the length or what the search may do have."""
    deck = (draft.plan, draft.departures, draft.dealt_club_cards, draft.tuning)
    return digest(msgspec.json.encode(deck, order="deterministic"))


def parts(
    wording: Wording, draft: Draft, tally: Tally, village: int, club: Club, *, is_final: bool
) -> Markup:
    readings = [Reading.of(tally, name, is_final=is_final) for name in tally.villages]
    macros = _macros(wording)
    on_show = readings[village if 0 <= village < len(readings) else 0]
    length = _length(wording, club_odds.minutes_a_day(club, draft), tally)
    full = macros["full"](readings, tally.games, is_final, length)
    own = part("club-odds", club_odds.shown(club, draft, wording))
    return part("odds", full) + part("odds-brief", macros["brief"](on_show)) + own


def _length(say: Wording, day: int, tally: Tally) -> str:
    most = tally.nights_within(_MOST_GAMES)
    return say(
        "setup_page.odds.length",
        count=round(tally.mean_nights),
        time=_duration(say, tally.mean_nights * day),
        most=most,
        longest=_duration(say, most * day),
    )


def _duration(say: Wording, minutes: float) -> str:
    hours, rest = divmod(_ROUNDED_TO * max(1, round(minutes / _ROUNDED_TO)), 60)
    if not hours:
        return say("setup_page.table.minutes", count=rest)
    return say("setup_page.odds.hours", hours=hours, minutes=f"{rest:02}")


def search_told(wording: Wording, draft: Draft, search: DeckSearch, here: str) -> Markup:
    """How far it has come, or what it has found, with the form that takes it."""
    macros = _macros(wording)
    if not search.is_over:
        return Markup(macros["progress"](odds_key(draft), search))
    found = search.closest
    return Markup(
        macros["outcome"](
            odds_key(draft),
            search,
            list(_changes(draft.planned(), found.plan, narrator_of(wording, draft))),
            [Reading.of(found.tally, name, is_final=False) for name in found.tally.villages],
            f"{here}/odds/cards",
            {
                "token": draft.token,
                "cards": msgspec.json.encode([v.cards for v in found.plan.villages]).decode(),
            },
        )
    )


def _changes(before: Plan, after: Plan, narrator: Narrator) -> Iterator[str]:
    for old, new in zip(before.villages, after.villages, strict=True):
        if old.cards != new.cards:
            gone, come = counted(narrator, added(old, new)), counted(narrator, added(new, old))
            sentence = narrator.wording("setup_page.odds.swap", removed=gone, added=come)
            yield narrator.labelled(new.name, sentence) if len(before.villages) > 1 else sentence


def _macros(wording: Wording) -> dict[str, Any]:
    return vars(templates.get_template("setup/odds.html").make_module({"t": wording}))
