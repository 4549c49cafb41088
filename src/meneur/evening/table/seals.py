"""Who may see the ballots of a vote by day: everyone at once, everyone at its close, or nobody until the end.

Whatever shows an open vote goes through `shown`. Once a secret vote is closed, the engine's views keep it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, get_args

from meneur.engine.model.commands import Command, Reply
from meneur.engine.model.questions import Answer, Ballots, Question, SecretBallots
from meneur.evening import facts
from meneur.evening.options import Visibility

if TYPE_CHECKING:
    from meneur.evening.state import State

_STRICTNESS = get_args(Visibility).index


@dataclass(frozen=True, slots=True)
class ShownVote:
    """What may be known of a village's open question, by whoever may know of the question itself."""

    visibility: Visibility
    voted: Sequence[int]
    cast: Mapping[int, Any] = field(default_factory=dict)
    void: Mapping[int, Answer] = field(default_factory=dict)
    struck: Sequence[int] = ()  # in place of `void`: the candidates who have gone since it began


class Seals:
    absorbs = (facts.Sealed,)

    def __init__(self) -> None:
        self.promised: dict[tuple[int, str], facts.Sealed] = {}  # by village and step

    def absorb(self, fact: facts.Sealed) -> None:
        self.promised[fact.village, fact.step] = fact


def visibility(state: State, village: int) -> Visibility:
    """The stricter of what the table has set, and of what this vote's voters were promised."""
    if _vote_by_day(state, village) is None:
        return "open"
    options, seal = state.options, _seal_of(state, village)
    wanted: Visibility = options.ballots if options.phone_days or not options.gm else "open"
    return max(wanted, seal.visibility, key=_STRICTNESS) if seal else wanted


def shown(state: State, village: int) -> ShownVote:
    box, hidden = state.ballots.open_box(state, village), visibility(state, village)
    vote, seal = _vote_by_day(state, village), _seal_of(state, village)
    if vote is None or hidden == "open":
        return ShownVote("open", list(box.cast), dict(box.cast), dict(box.void))
    # Were a void ballot missing from the list, its voter would be seen to have named whoever has gone.
    voted = [voter for voter in vote.deciders if voter in box.cast or voter in box.void]
    struck = [player for player in (seal.candidates if seal else ()) if player not in _candidates(vote)]
    return ShownVote(hidden, voted, struck=struck)


def promise(state: State, village: int) -> None:
    """Call as a ballot is cast."""
    vote, hidden, seal = _vote_by_day(state, village), visibility(state, village), _seal_of(state, village)
    if vote and hidden != (seal.visibility if seal else "open"):
        candidates = seal.candidates if seal else _candidates(vote)
        state.record(facts.Sealed(village, state.game.step_id(village), hidden, candidates))


def sealed(state: State, command: Command) -> Command:
    """Whoever closes a secret vote, the engine is told to keep it so."""
    if isinstance(command, Reply) and isinstance(command.answer, Ballots):
        is_secret = visibility(state, command.village) == "secret"
        return replace(command, answer=SecretBallots(command.answer.votes)) if is_secret else command
    return command


def hidden_so_far(state: State) -> Visibility:
    """How long a file of the game would have to wait, so as to give no ballot away."""
    if state.stage != "playing":
        return "open"
    replies = (entry.command for entry in state.game.log if isinstance(entry.command, Reply))
    if any(isinstance(reply.answer, SecretBallots) for reply in replies):
        return "secret"
    votes = (shown(state, village) for village in range(len(state.village_names)))
    return max((vote.visibility for vote in votes if vote.voted), key=_STRICTNESS, default="open")


def _vote_by_day(state: State, village: int) -> Question | None:
    """The pack's picks are no such vote: its members and the GM have to see them."""
    villages = state.game.public_view().villages
    step = villages[village].step if 0 <= village < len(villages) else None
    return step if step and step.poll else None


def _seal_of(state: State, village: int) -> facts.Sealed | None:
    promised = state.seals.promised
    return promised.get((village, state.ballots.open_box(state, village).step)) if promised else None


def _candidates(vote: Question) -> tuple[int, ...]:
    return tuple(player for player in vote.players if not (vote.poll and player in vote.poll.shielded))
