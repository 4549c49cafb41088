"""The game to referee: dealt from a list of names, or taken up from a scenario."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from meneur import scenario, setup
from meneur.cli.common import fail, say
from meneur.cli.files import names_in, scenario_in
from meneur.cli.planning import settings_in, tell_cuts_and_warnings
from meneur.cli.play.turns import next_turn
from meneur.cli.play.typing_in import Quit, read_line
from meneur.engine.game import Game
from meneur.scenario.answers import Interpreter
from meneur.scenario.script import WrittenStep
from meneur.text import Wording

_SCENARIOS = (".yaml", ".yml", ".json")


@dataclass(frozen=True, slots=True)
class Dealing:
    rules: str | None = None
    villages: int | None = None
    deck: str | None = None
    extra: tuple[str, ...] = ()
    seed: int | None = None
    column: str | None = None
    settings: tuple[str, ...] = ()  # as typed


def open_game(file: Path | None, dealing: Dealing, words: Wording) -> tuple[Game, str]:
    """The game and its title."""
    if file is None or file == Path("-"):
        say(words("play.names"))
        typed = "\n".join(_typed_lines())
        return _deal(names_in("-", dealing.column, words, typed=typed), dealing, words), ""
    if file.suffix.lower() not in _SCENARIOS:
        return _deal(names_in(str(file), dealing.column, words), dealing, words), ""
    if dealing != Dealing():
        fail(words("play.already_dealt", file=str(file)))
    try:
        written = scenario_in(str(file))
        if fault := scenario.play(written).fault:
            raise fault
    except scenario.Fault as fault:
        fail(fault.explain(words, str(file)))
    return _take_up(written), written.title


def _typed_lines() -> Iterator[str]:
    try:
        while line := read_line():
            yield line
    except Quit:
        return


def _deal(names: list[str], dealing: Dealing, words: Wording) -> Game:
    plan = setup.plan(
        len(names), rules=dealing.rules, villages=dealing.villages, deck=dealing.deck, extra=dealing.extra
    )
    tell_cuts_and_warnings(plan, words)
    settings = settings_in(dealing.settings, words)
    return Game(setup.deal(plan, names, dealing.seed, settings, shuffle=len(plan.villages) > 1))


def _take_up(written: scenario.Scenario) -> Game:
    """Plays a scenario that holds, up to its last answer: the passes after that are the GM's to make."""
    game = Game(written.setup)
    interpreter = Interpreter({name: player for player, name in game.public_view().names.items()})
    unused: defaultdict[tuple[str, str, str], deque[WrittenStep]] = defaultdict(deque)
    for phase in written.phases:
        for village, steps in phase.steps.items():
            for step in steps:
                if not step.refused:
                    unused[phase.name, village, step.answers].append(step)
    stopped: set[int] = set()
    last_phase_begun = not written.phases
    while turn := next_turn(game, but=stopped):
        last_phase_begun = last_phase_begun or turn.phase == written.phases[-1].name
        question = game.question(turn.village)
        if question is None or (last_phase_begun and not any(unused.values())):
            break
        if queued := unused[turn.phase, written.setup.villages[turn.village].name, question.kind]:
            game.answer(turn.village, interpreter.answer(question, queued.popleft()))
        elif question.may_pass:
            game.answer(turn.village)
        else:
            stopped.add(turn.village)
    return game
