"""Undo and rewind: which move can be taken back, and what becomes of those that came after it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from heapq import merge

from meneur.engine.history import History
from meneur.engine.model import editions
from meneur.engine.model.commands import Amend, Convoy, Correction, Stop
from meneur.engine.model.errors import Illegal, Refusal
from meneur.engine.model.state import PLAYING
from meneur.engine.moves import Move

# What is asked in the evening depends on which other villages are in play.
_EVENING = ("desert", "captain_exile", "council_exile", "ready")
# Corrections that concern a player wherever he is.
_PERSONAL = ("rename", "substitute", "remark", "leave", "kill", "card", "true_card", "side")


@dataclass(frozen=True, slots=True)
class Setback:
    """What another village's undoing of its end, or the organiser's rewind, has cost this one."""

    by: int | None  # None for the organiser
    lost: Sequence[Move]
    last_move: Move | None  # this village's, at that moment


class Setbacks:
    """Each is kept until its village's next answer, and comes back if that answer is undone."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, int | None], Setback] = {}

    def keep(self, history: History, setbacks: Mapping[int, Setback]) -> None:
        for village, setback in setbacks.items():
            self._kept[village, _last_answer(history, village)] = setback

    def of(self, history: History, village: int) -> Setback | None:
        setback = self._kept.get((village, _last_answer(history, village))) if self._kept else None
        if setback is None or setback.by is None or any(move.matters for move in setback.lost):
            return setback
        return setback if history.match.questions[setback.by] else None  # unless it has ended again


def _last_answer(history: History, village: int) -> int | None:
    return next((m.entry for m in reversed(history.moves) if m.is_by(village) and m.is_answer), None)


def undoable(history: History, village: int) -> int | None:
    """The place of this village's last move, unless something that came later rests on it."""
    moves = history.moves
    has_ended = history.match.questions[village] is None
    for at in reversed(range(len(moves))):
        move = moves[at]
        if isinstance(move.command, Stop) or (isinstance(move.command, Convoy) and not has_ended):
            return None
        if not move.is_by(village) or move.is_replayed:
            continue
        later = [other for other in moves[at + 1 :] if other.villages and not other.is_by(village)]
        next_round = moves[history.round_after(at) :]
        if _ends_village(move):
            return None if any(map(_is_decision, next_round)) else at
        entangled = any(set(other.villages) & set(move.villages) for other in later)
        sealed = bool(later) and history.round_begins_after(at)
        if sealed and not move.asked:
            continue  # a name put right after the village's end must not stand in the way of undoing that
        return None if entangled or sealed else at
    return None


def needs_rewind(history: History, village: int) -> bool:
    """Whether the village has ended, and only the organiser can take that back."""
    has_ended = history.match.world.villages[village].outcome != PLAYING
    return has_ended and undoable(history, village) is None and history.rewindable() is not None


def _ends_village(move: Move) -> bool:
    return move.is_answer and move.asked == "ending"


def _is_decision(move: Move) -> bool:
    """Some corrections of the night are too: in the evening before, they would mean something else."""
    if move.is_answer:
        return move.matters or _ends_village(move)
    return move.situation is not None and move.corrects("kill", "go_back")


def undo(history: History, village: int, edition: int) -> dict[int, Setback]:
    """Returns what it has cost each other village. If it raises, the caller puts the moves back."""
    at = undoable(history, village)
    if at is None:
        raise Illegal("error.nothing_to_undo")
    undone = history.moves[at]
    later = [move for move in history.moves[at + 1 :] if not move.is_by(village)]
    if _ends_village(undone) and edition >= editions.SLIPS:
        return _undo_ending(history, at)
    if undone.goes_back:
        _undo_going_back(history, at, later)
        return {}
    history.rebuild(at)
    derailed: set[int] = set()
    for move in later:
        if derailed.intersection(move.villages) or not (
            history.is_open(move) and history.repeat_if_legal(move)
        ):
            derailed.update(move.villages)
    if derailed and undone.asked != "ending":
        raise Illegal("error.nothing_to_undo")
    return {}


def _undo_going_back(history: History, at: int, later: Sequence[Move]) -> None:
    """The answers that it set aside stand again, each where it stood."""
    undone = history.moves[at]
    replaced = undone.detour.replaced if undone.detour else ()
    upset = {move.entry for move in replaced}
    kept = [*(move for move in history.moves[:at] if move.entry not in upset), *later]
    shared = max(place + 1 for place, move in enumerate(kept) if undone.villages[0] in move.villages)
    try:
        history.become([*kept[:shared], *merge(kept[shared:], replaced, key=lambda move: move.entry)])
    except Refusal as refusal:
        raise Illegal("error.nothing_to_undo") from refusal


def _undo_ending(history: History, at: int) -> dict[int, Setback]:
    ended, next_round = history.moves[at].villages[0], history.round_after(at)
    same_day, next_day = history.moves[at + 1 : next_round], history.moves[next_round:]
    steps = [question and question.kind for question in history.match.questions]
    history.rebuild(at)
    lost = [move for move in same_day if not isinstance(move.command, Convoy) and not _fits(history, move)]
    if any(move.is_answer and move.asked not in _EVENING for move in lost):
        raise Illegal("error.others_went_on")
    lost += [
        move for move in next_day if move.is_answer or not _fits(history, _following_player(history, move))
    ]
    setbacks = {}
    for village, question in enumerate(history.match.questions):
        own = [move for move in lost if move.is_by(village)]
        went_on = any(village in move.villages for move in same_day)
        if village != ended and (own or (went_on and steps[village] != (question and question.kind))):
            setbacks[village] = Setback(ended, own, history.last_move(village))
    return setbacks


def _fits(history: History, move: Move) -> bool:
    """Plays it if it can. A correction holds whichever question is open."""
    return (not move.is_answer or history.is_open(move)) and history.repeat_if_legal(move)


def _following_player(history: History, move: Move) -> Move:
    """A correction about a traveller goes back with him to the village that he had left."""
    command = move.command
    if not isinstance(command, Correction) or command.kind not in _PERSONAL or command.player is None:
        return move
    player = history.match.world.players.get(command.player)
    return replace(move, command=replace(command, village=player.village)) if player else move


def rewind(history: History, edition: int, earlier: Setbacks) -> dict[int, Setback]:
    """Returns what each village has lost. Answers will be asked for again, and so only corrections count."""
    at = history.rewindable()
    if at is None:
        raise Illegal("error.nothing_to_undo")
    was_convoy = isinstance(history.moves[at].command, Convoy)
    amendments = [move for move in history.moves[at:] if isinstance(move.command, Amend)]
    villages = range(len(history.setup.villages))
    lost = [_corrections_since(history, at, village, earlier) for village in villages]
    history.rebuild(at)
    for move in amendments:
        history.repeat(move)
    # Were every village left ready, the convoy would set off again at once.
    for village in villages if was_convoy else ():
        while (question := history.match.questions[village]) and question.shape == "wait":
            if edition >= editions.SLIPS:
                _take_back_last_answer(history, village)
            elif undoable(history, village) is not None:
                undo(history, village, edition)
            else:
                break
    return {
        village: Setback(None, lost[village], history.last_move(village))
        for village in villages
        if lost[village] or (was_convoy and history.match.questions[village])
    }


def _corrections_since(history: History, at: int, village: int, earlier: Setbacks) -> list[Move]:
    """With those of a rewind just before, which the GM has had no time to make again."""
    untold = earlier.of(history, village)
    own = (move for move in history.moves[at:] if move.is_by(village))
    corrections = [move for move in own if not (move.is_answer or move.goes_back)]
    return [*corrections, *(untold.lost if untold and untold.by is None else ())]


def _take_back_last_answer(history: History, village: int) -> None:
    """The corrections that were made during the wait stand."""
    moves = history.moves
    at = max(at for at, move in enumerate(moves) if move.is_by(village) and move.is_answer)
    history.become([*moves[:at], *moves[at + 1 :]])
