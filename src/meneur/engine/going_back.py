"""Going back to an earlier call of the night, and playing the later answers again.

Those answers wait beside the moves that stand. After each move of the GM's, the next of them is played if
its question has come again unchanged. One whose question does not come again is lost, and the GM is told.
"""

from dataclasses import replace

from meneur.engine.history import History
from meneur.engine.mechanics.calls import call_to_go_back_to, place_of_call
from meneur.engine.model.commands import Correction, Reply
from meneur.engine.model.errors import Illegal
from meneur.engine.model.events import Event
from meneur.engine.moves import Detour, Move, Play, Situation, situation


def play(history: History, command: Play, entry: int, edition: int) -> list[Event]:
    """Plays any command, and the answers that were waiting for it. Returns what they led to."""
    village = command.village if isinstance(command, Reply | Correction) else None
    detour = None if village is None else detour_of(history, village)
    if isinstance(command, Correction) and command.kind == "go_back":
        command = replace(command, option=command.option or missed_call(history, command.village))
        detour = _set_aside_later_moves(history, command)
    before = len(history.match.world.events)
    history.play(command, entry, edition)
    if village is not None and detour is not None and detour != Detour():
        _catch_up(history, village, detour)
    return history.match.world.events[before:]


def detour_of(history: History, village: int) -> Detour:
    """What is waiting and what has been lost. Both are forgotten at dawn."""
    at_night = history.match.questions[village] and history.match.world.villages[village].hour == "night"
    move = history.last_move(village) if at_night else None
    return Detour(move.detour.waiting, move.detour.lost) if move and move.detour else Detour()


def missed_call(history: History, village: int) -> str | None:
    match = history.match
    return call_to_go_back_to(match.world.villages[village]) if match.questions[village] else None


def _set_aside_later_moves(history: History, command: Correction) -> Detour:
    """Takes back the village's answers from that call on. Its corrections stand, wherever they can."""
    index, moves = command.village, history.moves
    village, earlier = history.match.world.villages[index], detour_of(history, index)
    place = place_of_call(village, command.option)
    since = (
        at
        for at, move in enumerate(moves)
        if move.is_by(index) and move.is_answer and move.day == village.day
        if move.situation and move.situation.place >= place
    )
    first = next(since, len(moves))
    later = moves[first:]
    if any(index in move.villages and len(move.villages) > 1 for move in later):
        raise Illegal("error.correction.moved_since")
    history.rebuild(first)
    waiting = []
    for move in later:
        if not move.is_by(index):
            history.repeat(move)
        elif move.goes_back:
            continue
        elif _rests_on_answers(history, move) or not history.repeat_if_legal(move):
            waiting.append(move)
    replaced = tuple(move for move in later if move.is_by(index))
    return Detour((*waiting, *earlier.waiting), earlier.lost, replaced=replaced)


def _rests_on_answers(history: History, move: Move) -> bool:
    """A potion is given back after it was used, and a living player spared after he was bitten."""
    command = move.command
    if isinstance(command, Correction) and command.kind == "revive":
        return history.match.world.villages[command.village].resident(command.player) is not None
    return move.is_answer or move.corrects("potion")


def _catch_up(history: History, index: int, detour: Detour) -> None:
    waiting, lost = list(detour.waiting), list(detour.lost)
    history.annotate(detour)
    while waiting and (count := _due(history, index, waiting)):
        *passed_over, move = waiting[:count]
        del waiting[:count]
        # An answer whose question has not come again is lost. A correction is kept whenever it can be.
        for other in passed_over:
            if other.is_answer or not _replay(history, other):
                lost.append(other)
        if move.is_answer and move.situation != _open_situation(history, index):
            lost.append(move)
        elif not _replay(history, move):
            lost.append(move)
            if move.is_answer:
                lost += [later for later in waiting if later.is_answer]
                waiting = [later for later in waiting if not later.is_answer]
    last = history.moves[-1].detour or detour
    history.annotate(replace(last, waiting=tuple(waiting), lost=tuple(lost)))


def _open_situation(history: History, index: int) -> Situation | None:
    return situation(history.match.world.villages[index], history.match.questions[index])


def _due(history: History, index: int, waiting: list[Move]) -> int:
    """How many of the waiting moves can be settled now: up to the one that answers the open question."""
    now, first = _open_situation(history, index), waiting[0].situation
    if now is None or first is None or first.place < now.place:
        return 1
    if not waiting[0].is_answer:
        return int(first.place == now.place)
    return next((at + 1 for at, move in enumerate(waiting) if move.is_answer and move.situation == now), 0)


def _replay(history: History, move: Move) -> bool:
    return history.repeat_if_legal(replace(move, detour=Detour(replayed=True)))
