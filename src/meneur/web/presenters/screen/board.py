"""What a projector shows: the lobby, one village, or all of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from meneur.engine.model.events import Event
from meneur.engine.views import VillageView
from meneur.evening.views import Chair, ScreenView, Square
from meneur.text import Narrator
from meneur.web.presenters.shared import goings_on
from meneur.web.presenters.shared.painter import html
from meneur.web.presenters.shared.route_map import map_of


@dataclass(frozen=True, slots=True)
class Scene:
    village: VillageView
    square: Square
    doing: str
    count: goings_on.Count | None
    news: list[str]


def draw_lobby(narrator: Narrator, chairs: Sequence[Chair]) -> str:
    return html(narrator, "screen/lobby.html", chairs=chairs)


def draw_board(narrator: Narrator, screen: ScreenView, only: int | None, path: str) -> str:
    assert screen.game
    bots = goings_on.bots_among(screen.chairs)
    scenes = [
        Scene(
            village,
            square,
            goings_on.doing(narrator, village),
            goings_on.count(narrator, village, square, bots),
            goings_on.news(narrator, village.chronicle, 3 if only is None else 7),
        )
        for village, square in zip(screen.game.villages, screen.squares, strict=True)
    ]
    return html(
        narrator,
        "screen/villages.html" if only is None else "screen/village.html",
        scenes=scenes,
        only=only,
        route_map=map_of(screen.game) if _wants_the_map(scenes if only is None else [scenes[only]]) else None,
        journeys=_last_convoy(screen.game.villages),
        results=f"{path}/results" if screen.game.over else None,
    )


def _wants_the_map(shown: Sequence[Scene]) -> bool:
    """As the game opens, and while exiles are chosen."""
    kinds = {scene.village.step.kind for scene in shown if scene.village.step}
    return not kinds.isdisjoint(("welcome", "desert", "captain_exile", "council_exile"))


def _last_convoy(villages: Sequence[VillageView]) -> list[Event]:
    """The departures of the evening, until the next day breaks anywhere."""
    dawns = (event.day for village in villages for event in village.chronicle if event.kind == "dawned")
    today = max(dawns, default=0)
    return [e for village in villages for e in village.chronicle if e.kind == "departed" and e.day >= today]
