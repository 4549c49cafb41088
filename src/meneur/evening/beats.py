"""The pace of a village with no GM.

A beat is a moment as everyone sees it: one call of the night, one vote, the debate. A call lasts until every
living player has tapped, whether or not he had anything to decide, so its length says nothing of who did.
"""

from msgspec.structs import replace

from meneur.engine.model.errors import Illegal
from meneur.engine.model.questions import Question
from meneur.evening import facts, timers
from meneur.evening.evening import Evening

NIGHT, SECRET, DEBATE, STEP = "night", "secret", "debate", "step"
# A deadline missed by more than this went by while no server was running, and nobody could answer.
MISSED_SECONDS = 10
# After so many deadlines with no sign of life, the table has walked away, and the game waits for it.
MOST_SILENCES = 6


def key_of(evening: Evening, village: int, question: Question) -> tuple[str, str | None]:
    """The beat that the open question belongs to, and what that beat calls."""
    progress = evening.game.progress()[village]
    if progress.call:
        return f"{NIGHT}/{progress.day}/{progress.call}", progress.call
    if question.secret:
        told = len(evening.game.public_view().villages[village].chronicle)
        return f"{SECRET}/{told}/{question.kind}", question.kind
    if question.kind == "debate":
        return f"{DEBATE}/{progress.day}", None
    return f"{STEP}/{evening.game.token(village)}", None


def sort_of(beat: facts.Beat) -> str:
    return beat.key.partition("/")[0]


def begin(evening: Evening, village: int, question: Question) -> None:
    key, call = key_of(evening, village, question)
    last, now = evening.beats.get(village), evening.now
    silences = last.silences + is_overdue(evening, last) if last else 0
    watched = any(seat.id not in evening.bots for seat in evening.game.public_view().villages[village].seats)
    beat = facts.Beat(village, key, call, now + evening.options.call_seconds * watched, None, silences)
    if sort_of(beat) == DEBATE:
        timers.control(evening, village, "start")
        beat = replace(beat, deadline=timers.timer(evening, village).ends_at)
    elif question.kind not in ("welcome", "convoy") and silences < MOST_SILENCES:
        beat = replace(beat, deadline=_patience(evening))
    evening.record(beat)


def _patience(evening: Evening) -> float | None:
    seconds = evening.options.patience_seconds
    return evening.now + seconds if seconds else None


def is_overdue(evening: Evening, beat: facts.Beat) -> bool:
    return beat.deadline is not None and evening.now >= beat.deadline


def humans(evening: Evening, village: int) -> list[int]:
    seats = evening.game.public_view().villages[village].seats
    return [seat.id for seat in seats if seat.alive and seat.id not in evening.bots]


def has_run_its_course(evening: Evening, beat: facts.Beat) -> bool:
    tapped = evening.taps(beat.village)
    everyone = all(player in tapped for player in humans(evening, beat.village))
    return evening.now >= beat.earliest and (everyone or is_overdue(evening, beat))


def note_sign_of_life(evening: Evening, village: int) -> None:
    beat = evening.beats[village]
    if beat.silences:
        asleep = beat.deadline is None and beat.silences >= MOST_SILENCES
        evening.record(replace(beat, silences=0, deadline=_patience(evening) if asleep else beat.deadline))


def make_up_for_downtime(evening: Evening, village: int) -> None:
    beat = evening.beats.get(village)
    if beat and beat.deadline is not None and evening.now > beat.deadline + MISSED_SECONDS:
        _move_deadline(evening, beat, evening.now + max(evening.options.patience_seconds, MISSED_SECONDS))


def hurry(evening: Evening, village: int) -> None:
    """The host ends the wait, and any pause: whoever has not answered is treated as silent."""
    if village not in evening.beats:
        raise Illegal("evening.error.needs_no_gm")
    evening.record(facts.Pause(village))
    _move_deadline(evening, evening.beats[village], evening.now)


def _move_deadline(evening: Evening, beat: facts.Beat, deadline: float) -> None:
    evening.record(replace(beat, deadline=deadline))
    if sort_of(beat) == DEBATE:
        day = timers.timer(evening, beat.village).day
        evening.record(facts.Timer(beat.village, day, deadline, deadline - evening.now))


def is_paused(evening: Evening, village: int) -> bool:
    return village in evening.pauses and evening.pauses[village].since is not None


def want_pause(evening: Evening, player: int, wanted: bool) -> None:
    village = evening.game.player_view(player).village
    if village not in evening.beats or player not in humans(evening, village):
        raise Illegal("evening.error.needs_no_gm")
    old = evening.pauses.get(village, facts.Pause(village))
    others = [other for other in old.wanted_by if other != player]
    evening.record(replace(old, wanted_by=(*others, *[player] * wanted)))


def count_pause_votes(evening: Evening, village: int) -> None:
    """A village stands still for as long as most of its living players want it to."""
    pause = evening.pauses.get(village)
    if pause is None:
        return
    present, beat = humans(evening, village), evening.beats[village]
    majority = 2 * sum(player in present for player in pause.wanted_by) > len(present)
    if majority and pause.since is None:
        evening.record(replace(pause, since=evening.now))
        if sort_of(beat) == DEBATE:
            timers.control(evening, village, "pause")
    elif not majority and pause.since is not None:
        evening.record(facts.Pause(village))
        if beat.deadline is not None:
            _move_deadline(evening, beat, beat.deadline + evening.now - pause.since)


def next_moment(evening: Evening, village: int) -> float | None:
    beat = evening.beats.get(village)
    if beat is None or is_paused(evening, village):
        return None
    return min((at for at in (beat.earliest, beat.deadline) if at and at > evening.now), default=None)
