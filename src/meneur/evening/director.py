"""The GM of a table that has none."""

from dataclasses import replace

from meneur.bots import random_answer
from meneur.engine.catalogue import NIGHTS
from meneur.engine.model.commands import Reply
from meneur.engine.model.questions import Answer, Question
from meneur.evening import ballots, beats, facts, glimpses, robots
from meneur.evening.evening import Evening

# Calls that only serve to show something to a GM.
_IDLE_CALLS = {call.name for night in NIGHTS.values() for call in night if not (call.turns or call.together)}
# Cues whose words take a moment to say.
_SPOKEN = ("nightfall", "morning", "ending")


def direct(evening: Evening, village: int) -> None:
    """Takes the village one step further, if it can go on."""
    question = ballots.open_question(evening, village)
    beats.count_pause_votes(evening, village)
    if beats.is_paused(evening, village):
        return
    key, call = beats.key_of(evening, village, question)
    beat = evening.beats.get(village)
    if call in _IDLE_CALLS and question.shape == "cue":
        if call == glimpses.BAKER_CALL:
            glimpses.wake_bakers(evening, village)
        _reply(evening, village, None)
    elif beat is None or beat.key != key:
        # The engine may be ahead of the village, which leaves a call only once everyone has tapped.
        if beat is None or beats.sort_of(beat) != beats.NIGHT or beats.has_run_its_course(evening, beat):
            beats.begin(evening, village, question)
    elif question.shape != "wait":
        robots.take_turns(evening, village)
        _conduct(evening, beat, question)


def _conduct(evening: Evening, beat: facts.Beat, question: Question) -> None:
    village, sort = beat.village, beats.sort_of(beat)
    if sort == beats.SECRET:
        if beats.has_run_its_course(evening, beat):
            _settle_secret(evening, village, question)
    elif sort == beats.DEBATE:
        _chair_debate(evening, beat, question)
    elif question.shape == "cue":
        if _cue_is_over(evening, beat, question):
            _reply(evening, village, None)
    elif question.kind == glimpses.SPY:
        _watch_for_spy(evening, beat, question)
    elif not ballots.missing(evening, village) or beats.is_overdue(evening, beat):
        _count(evening, village, question)


def _reply(evening: Evening, village: int, answer: Answer) -> None:
    evening.play(Reply(village, evening.game.token(village), answer))


def _cue_is_over(evening: Evening, beat: facts.Beat, cue: Question) -> bool:
    if cue.kind == "welcome":
        return beats.has_run_its_course(evening, beat)
    if cue.kind == "handover":
        seated = cue.about in evening.taps(beat.village) or cue.about in evening.bots
        return seated or beats.is_overdue(evening, beat)
    return cue.kind not in _SPOKEN or evening.now >= beat.earliest


def _settle_secret(evening: Evening, village: int, question: Question) -> None:
    """Everyone was asked. Only the yes of whoever holds the card counts."""
    answer = ballots.gathered(question, evening.ballots(village))
    if any(evening.taps(village).get(holder) for holder in question.deciders):
        answer = question.players[0] if question.shape == "player" else True
    _reply(evening, village, answer)


def _chair_debate(evening: Evening, beat: facts.Beat, debate: Question) -> None:
    village = beat.village
    power = ballots.gathered(debate, evening.ballots(village))
    present = beats.humans(evening, village)
    ready = sum(player in evening.taps(village) for player in present)
    agreed = 2 * ready > len(present) or (not present and evening.now >= beat.earliest)
    if power is not None or agreed or beats.is_overdue(evening, beat):
        _reply(evening, village, power)


def _watch_for_spy(evening: Evening, beat: facts.Beat, question: Question) -> None:
    village, girl = beat.village, question.about
    assert girl is not None
    if girl in evening.taps(village) or girl in evening.bots or beats.is_overdue(evening, beat):
        _reply(
            evening, village, glimpses.is_caught(evening, girl, evening.game.progress()[village].day) or None
        )


def _count(evening: Evening, village: int, question: Question) -> None:
    so_far = dict(evening.ballots(village))
    if evening.options.silence == "lot":
        for player in ballots.missing(evening, village):
            so_far[player] = _drawn_for(evening, village, question, player)
    _reply(
        evening,
        village,
        robots.legal_or_drawn(evening, village, question, ballots.gathered(question, so_far)),
    )


def _drawn_for(evening: Evening, village: int, question: Question, player: int) -> Answer:
    own = replace(question, players=question.nameable_by(player))
    if own.shape == "player" and not own.players:
        return None
    return random_answer(own, evening.chance("silence", player, evening.game.token(village)))
