"""Playing a scenario: each question takes its village's first unused step of its kind."""

from collections import defaultdict, deque
from dataclasses import dataclass, field

from meneur.engine.match import Match
from meneur.engine.model.errors import Refusal, unknown
from meneur.engine.model.questions import Question
from meneur.engine.model.state import Village, World
from meneur.scenario.answers import Interpreter
from meneur.scenario.expecting import unmet
from meneur.scenario.faults import Fault, Place
from meneur.scenario.report import Report
from meneur.scenario.script import Phase, Scenario, WrittenStep
from meneur.scenario.stage import Scene, Stage


@dataclass(slots=True)
class Played:
    """A scenario, played to its end or to its first fault."""

    world: World
    scenes: list[Scene] = field(default_factory=list)
    fault: Fault | None = None

    @property
    def reports(self) -> list[Report]:
        return [scene.report for scene in self.scenes]


def play(scenario: Scenario) -> Played:
    stage = Stage(scenario.setup)
    played = Played(stage.match.world)
    try:
        for phase in scenario.phases:
            _play_phase(stage, phase, played.scenes, last=phase is scenario.phases[-1])
    except Fault as fault:
        played.fault = fault
    return played


def _play_phase(stage: Stage, phase: Phase, scenes: list[Scene], *, last: bool) -> None:
    if stage.match.over:
        raise Fault("scenario.game_over", Place(phase.line, phase.name))
    prompter = _Prompter(stage.match, phase)
    scene = stage.play(phase.name, prompter.respond)
    waiting = scene.report["waiting"]
    unasked = prompter.unasked(waiting)
    if waiting or not unasked:
        scenes.append(scene)
    if waiting and not last:
        village, kind = next(iter(waiting.items()))
        raise Fault("scenario.unanswered", Place(phase.line, phase.name, village), kind=kind)
    if unasked:
        raise unasked
    for expectation in phase.expect:
        if fault := unmet(expectation, scene.report):
            raise fault


class _Prompter:
    """Hands a phase's steps to the questions that come."""

    def __init__(self, match: Match, phase: Phase) -> None:
        self._match = match
        self._phase = phase
        self._players = match.world.players
        self._interpreter = Interpreter({player.name: player.id for player in self._players.values()})
        self._unused: defaultdict[tuple[str, str], deque[WrittenStep]] = defaultdict(deque)
        for village, steps in phase.steps.items():
            for step in steps:
                self._unused[village, step.answers].append(step)

    def respond(self, village: Village, question: Question) -> bool:
        steps = self._unused[village.name, question.kind]
        while steps:
            step = steps.popleft()
            try:
                self._match.answer(village.index, self._interpreter.answer(question, step))
            except Refusal as refusal:
                if step.refused:
                    continue
                raise Fault(refusal.key, self._place(village.name, step), **self._named(refusal)) from refusal
            if step.refused:
                raise Fault("scenario.accepted", self._place(village.name, step))
            return True
        if question.may_pass:
            self._match.answer(village.index, None)
        return question.may_pass

    def unasked(self, waiting: dict[str, str]) -> Fault | None:
        """The fault of the first ordinary step that no question has taken."""
        left = [(village, s) for (village, _), steps in self._unused.items() for s in steps if not s.refused]
        if not left:
            return None
        village, step = min(left, key=lambda entry: entry[1].line)
        place = self._place(village, step)
        if not waiting:
            return Fault("scenario.never_asked", place)
        stopped = village if village in waiting else next(iter(waiting))
        return Fault("scenario.never_reached", place, name=stopped, kind=waiting[stopped])

    def _place(self, village: str, step: WrittenStep) -> Place:
        return Place(step.line, self._phase.name, village, str(step))

    def _named(self, refusal: Refusal) -> dict[str, object]:
        """The refusal's values, with names for ids, and the nearest option to one that is not on offer."""
        values = dict(refusal.values)
        for key in ("player", "target"):
            if isinstance(player := values.get(key), int):
                values[key] = self._players[player].name
        if "allowed" in values:
            values |= unknown("value", values["word"], str(values["allowed"]).split(", ")).values
        return values
