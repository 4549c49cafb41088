"""What a GM does to a village."""

from collections.abc import Sequence
from dataclasses import replace

from meneur.engine.corrections import HARMLESS
from meneur.engine.model.commands import Correction, Reply
from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.questions import Answer, Question
from meneur.evening import ballots, robots, seats
from meneur.evening.evening import Evening
from meneur.setup.rosters import clean_name


def correct(evening: Evening, correction: Correction, *, confirmed: bool = True) -> None:
    village, kind = correction.village, correction.kind
    if kind in ("arrive", "rename", "substitute"):
        correction = replace(correction, text=clean_name(correction.text or ""))
    so_far = dict(evening.ballots(village))
    evening.play(correction, confirmed=confirmed)
    if kind == "substitute" and correction.player is not None:
        seats.vacate(evening, correction.player)
    if kind in HARMLESS:
        for player, answer in so_far.items():
            ballots.cast(evening, village, player, answer)


def question_at(evening: Evening, village: int, token: str) -> Question:
    """The open question, provided that it is still the one that this token names."""
    _check_token(evening, village, token)
    return ballots.open_question(evening, village)


def cast_for(evening: Evening, village: int, token: str, player: int, answer: Answer) -> None:
    """The GM enters one player's ballot, among those of the phones."""
    _check_token(evening, village, token)
    ballots.cast(evening, village, player, answer)


def close_vote(
    evening: Evening, village: int, token: str, offers: Sequence[str] | None = None, *, confirmed: bool = True
) -> None:
    """Answers the open question with what has been cast."""
    _check_token(evening, village, token)
    answer = ballots.gathered(ballots.open_question(evening, village), evening.ballots(village))
    evening.play(Reply(village, token, answer, offers), confirmed=confirmed)


def let_bots_play(evening: Evening, village: int, token: str) -> None:
    _check_token(evening, village, token)
    if ballots.open_question(evening, village).shape == "wait":
        raise Illegal("error.answer.waiting")
    robots.play_step(evening, village)


def _check_token(evening: Evening, village: int, token: str) -> None:
    if token != evening.game.token(village):
        raise Stale("error.stale")
