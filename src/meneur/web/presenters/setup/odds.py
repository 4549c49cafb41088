"""The balance gauge, as the deck's page shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from markupsafe import Markup

from meneur.evening.views import Draft
from meneur.simulation.fairness import FAIR_WITHIN, Swap
from meneur.simulation.tally import Tally
from meneur.text import Narrator, Wording
from meneur.web.presenters.rendering import part, templates
from meneur.web.presenters.setup.common import narrator_of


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


def parts(wording: Wording, tally: Tally, village: int, *, is_final: bool) -> Markup:
    readings = [Reading.of(tally, name, is_final=is_final) for name in tally.villages]
    context = {"t": wording, "readings": readings, "games": tally.games, "final": is_final}
    macros = vars(templates.get_template("setup/odds.html").make_module(context))
    on_show = readings[village if 0 <= village < len(readings) else 0]
    return part("odds", macros["full"]()) + part("odds-brief", macros["brief"](on_show))


def swaps_told(wording: Wording, draft: Draft, swaps: Sequence[Swap]) -> str:
    narrator = narrator_of(wording, draft)
    return " ".join(_told(swap, narrator) for swap in swaps) or wording("setup_page.odds.no_better")


def _told(swap: Swap, narrator: Narrator) -> str:
    say, villages = narrator.wording, narrator.villages
    sentence = say(
        "setup_page.odds.swap", added=narrator.card(swap.added), removed=narrator.card(swap.removed)
    )
    return narrator.labelled(villages[swap.village], sentence) if len(villages) > 1 else sentence
