"""Plays a match one phase at a time, and one village after another, as a scenario is written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from meneur.engine.match import Match
from meneur.engine.model.events import Event
from meneur.engine.model.questions import Question
from meneur.engine.model.setup import Setup
from meneur.engine.model.state import Village
from meneur.scenario.report import Report, report

# Answers the open question, or returns False to stop that village there.
Respond = Callable[[Village, Question], bool]


@dataclass(frozen=True, slots=True)
class Scene:
    """One phase, once played."""

    report: Report
    events: Sequence[Event]


class Stage:
    """The match is narrated because its cues mark where a phase ends. The stage passes them itself."""

    def __init__(self, setup: Setup) -> None:
        self.match = Match(setup, narrated=True)
        self._reported = 0  # events

    def play(self, phase: str, respond: Respond) -> Scene:
        world = self.match.world
        waiting = self._play_villages(phase, respond)
        if not waiting and self.match.convoy_ready:
            self.match.convoy()
            waiting = self._play_villages(phase, respond)
        events = world.events[self._reported :]
        self._reported = len(world.events)
        return Scene(report(world, phase, events, waiting), events)

    def _play_villages(self, phase: str, respond: Respond) -> dict[str, str]:
        """The kind of question at which each village stops, if it does."""
        waiting = {}
        for village in self.match.world.villages:
            while (question := self.match.questions[village.index]) and not _ends(phase, village, question):
                if question.shape == "cue":
                    self.match.answer(village.index, None)
                elif not respond(village, question):
                    waiting[village.name] = question.kind
                    break
        return waiting


def _ends(phase: str, village: Village, question: Question) -> bool:
    if phase.startswith("night"):
        return question.kind == "morning"
    # After a day 0, an election before the first night belongs to that night.
    on_the_eve = village.hour == "eve" and question.kind != "welcome"
    return on_the_eve or question.kind == "nightfall" or question.shape == "wait"
