"""An answer as a screen enters it. What the taps mean depends on the open question."""

from collections.abc import Sequence
from dataclasses import dataclass

from meneur.engine.model.errors import Illegal, Invalid
from meneur.engine.model.questions import Answer, Hands, Pair, Question


@dataclass(frozen=True, slots=True)
class Picked:
    players: Sequence[int] = ()
    option: str = ""
    yes: bool | None = None
    passed: bool = False
    hands: Sequence[int] | None = None  # a total for each of the question's players, in its order
    captain: int | None = None  # whom the captain's hand is for


def answer_to(question: Question, given: Answer | Picked) -> Answer:
    """Choosing nothing is not a pass."""
    if not isinstance(given, Picked):
        return given
    if question.shape == "cue" and given.yes is not None:
        raise Illegal("console.error.nobody_can")
    if given.passed or question.shape == "cue":
        return None
    if given.hands is not None:
        if len(given.hands) != len(question.players):
            raise Invalid("web.error.malformed", where="hands")
        totals = zip(question.players, given.hands, strict=True)
        return Hands({player: total for player, total in totals if total}, given.captain)
    match question.shape:
        case "yes_no" if given.yes is not None:
            return given.yes
        case "option" if given.yes is not None:
            return False  # against every option
        case "option" if given.option:
            return given.option
        case "player" if given.players:
            return given.players[0]
        case "players" if given.players:
            return list(given.players)
        case "pair" | "powers" if given.players and given.option:
            return Pair(given.option, given.players[0])
    raise Illegal("web.error.choose")
