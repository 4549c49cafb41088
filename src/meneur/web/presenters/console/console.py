"""What one GM's templates are drawn from."""

from dataclasses import dataclass
from typing import Self

from markupsafe import Markup

from meneur.engine.model.errors import Illegal
from meneur.engine.model.state import PLAYING
from meneur.engine.views import GmView, SeatView, VillageView
from meneur.evening import Evening, views
from meneur.text import Narrator
from meneur.web.presenters.rendering import render
from meneur.web.presenters.viewer import Viewer


@dataclass(frozen=True, slots=True)
class Console:
    path: str
    screen: views.ScreenView
    own: views.ConsoleView
    narrator: Narrator
    tidings: views.Tidings
    overview: str | None  # the path of the organiser's page, where the GM is the organiser

    @classmethod
    def of(cls, evening: Evening, viewer: Viewer) -> Self:
        screen, rules = evening.screen(), evening.rules()
        names = {chair.player: chair.name for chair in screen.chairs if chair.player is not None}
        narrator = Narrator(
            viewer.wording,
            names,
            screen.village_names,
            rules.preset,
            rules.club_cards,
            rules.settings,
            has_buildings=bool(rules.buildings),
        )
        own, tidings = evening.console(viewer.actor), evening.tidings(viewer.actor)
        overview = viewer.desk and f"{viewer.desk}/games/{evening.id}"
        return cls(viewer.path, screen, own, narrator, tidings, overview)

    @property
    def game(self) -> GmView:
        if self.own.game is None:
            raise Illegal("evening.error.not_started")
        return self.own.game

    @property
    def village(self) -> VillageView:
        return self.game.public.villages[self.own.village]

    @property
    def village_name(self) -> str:
        """Empty where there is only one, whose name nobody uses."""
        names = self.screen.village_names
        return names[self.own.village] if len(names) > 1 else ""

    @property
    def eyes_closed(self) -> bool:
        """Otherwise someone may be looking over the GM's shoulder."""
        return self.village.hour == "night" and self.game.step is not None

    @property
    def chairs(self) -> list[views.Chair]:
        return [chair for chair in self.screen.chairs if chair.village == self.own.village]

    @property
    def without_a_phone(self) -> list[SeatView]:
        """The living who can see their card only on the GM's screen, in seat order."""
        served = {chair.player for chair in self.chairs if chair.held_by}
        return [seat for seat in self.village.seats if seat.alive and seat.id not in served]

    @property
    def requests(self) -> list[views.Device]:
        return [device for device in self.own.devices if device.state == "asking"]

    @property
    def late_villages(self) -> list[tuple[str, str]]:
        """Each village that the convoy waits for, and where it has got to."""
        narrator, late = self.narrator, []
        for other in self.game.progress:
            if other.outcome == PLAYING and other.step != "convoy":
                at = narrator.call(other.call) if other.call else other.step and narrator.question(other.step)
                where = filter(None, (narrator.hour(other.day, other.hour), at))
                late.append((narrator.villages[other.index], " · ".join(where)))
        return late

    @property
    def upset_notices(self) -> list[str]:
        """What a slip has cost this village, or still may."""
        upset, narrator = self.game.upset, self.narrator
        say, notices = narrator.wording, []
        if upset.rewound:
            notices.append(say("upset.rewound"))
        if upset.reopened_by is not None:
            notices.append(say("upset.reopened", name=narrator.villages[upset.reopened_by]))
        if upset.lost:
            notices.append(say("upset.lost", moves=" · ".join(map(narrator.undo, upset.lost))))
        if upset.to_replay:
            notices.append(say("upset.to_replay", count=len(upset.to_replay)))
        return notices

    @property
    def way_to_rewind(self) -> str | None:
        """In words, and not as a link: the organiser's would open every game of his."""
        if not self.game.upset.needs_rewind:
            return None
        say = self.narrator.wording
        stopped = any(village.outcome == "stopped" for village in self.game.public.villages)
        button = say("organiser.rewind.stop.go" if stopped else "organiser.rewind.convoy.go")
        return say("upset.needs_rewind", section=say("organiser.closing.title"), button=button)

    def seat(self, player: int) -> SeatView:
        for seat in self.village.seats:
            if seat.id == player:
                return seat
        raise Illegal("error.correction.player")

    def render(self, template: str, **context: object) -> Markup:
        words = self.narrator.wording
        shared = {"t": words, "console": self, "narrator": self.narrator, "path": self.path}
        return render(f"console/{template}.html", words.language, **shared, **context)
