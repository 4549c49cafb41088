"""What the console's main form does."""

from typing import Literal

from fastapi import APIRouter
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from meneur.engine.model.commands import Reply, Undo
from meneur.engine.model.errors import Illegal, Invalid
from meneur.engine.model.questions import Hands, Question
from meneur.evening import holdings, refereeing, timers
from meneur.evening.evening import Evening
from meneur.web import forms
from meneur.web.access import AsGm
from meneur.web.pages.console.discretion import ASK_APART

router = APIRouter()


@router.post("/answer")
async def answer_step(request: Request, access: AsGm) -> Response:
    form = await request.form()
    await access.act(lambda evening: _answer(evening, access.village, form))
    return forms.done(request, access.path)


def _answer(evening: Evening, village: int, form: FormData) -> None:
    token, mode, ticked = forms.text(form, "token"), forms.text(form, "mode"), forms.texts(form, "offer")
    offers = None if any(value.startswith(ASK_APART) for value in ticked) else ticked
    confirmed = "confirmed" in form
    question = refereeing.question_at(evening, village, token)
    if question.shape == "cue" and "yes" in form:
        raise Illegal("console.error.nobody_can")
    if "close" in form:
        # Those who answer for themselves are asked about their offers too, unless the GM has taken one.
        refereeing.close_vote(evening, village, token, offers or None, confirmed=confirmed)
    elif mode == "ballots" and (voter := forms.number(form, "voter")) is not None:
        refereeing.cast_for(evening, village, token, voter, forms.answer_from(form, question))
    else:
        by_hands = mode == "hands" and "pass" not in form
        answer = _hands(form, question) if by_hands else forms.answer_from(form, question)
        evening.play(Reply(village, token, answer, offers), confirmed=confirmed)


def _hands(form: FormData, question: Question) -> Hands:
    """The form has one total for each candidate, in the question's order."""
    totals = forms.numbers(form, "hands")
    if len(totals) != len(question.players):
        raise Invalid("web.error.malformed", where="hands")
    named = {player: total for player, total in zip(question.players, totals, strict=True) if total}
    return Hands(named, forms.number(form, "captain"))


@router.post("/undo")
async def undo(request: Request, access: AsGm) -> Response:
    command = Undo(access.village, forms.text(await request.form(), "token"))
    await access.act(lambda evening: evening.play(command))
    return forms.done(request, access.path)


@router.post("/bots")
async def let_bots_play(request: Request, access: AsGm) -> Response:
    token = forms.text(await request.form(), "token")
    await access.act(lambda evening: refereeing.let_bots_play(evening, access.village, token))
    return forms.done(request, access.path)


@router.post("/timer/{action}")
async def set_timer(request: Request, access: AsGm, action: timers.TimerAction) -> Response:
    await access.act(lambda evening: timers.control(evening, access.village, action))
    return forms.done(request, access.path)


@router.post("/cards/{action}")
async def record_card(request: Request, access: AsGm, action: Literal["hold", "undo", "confirm"]) -> Response:
    """With no `player`, the card that is asked for is a spare one."""
    form = await request.form()
    token, holder = forms.text(form, "token"), forms.number(form, "player")

    def record(evening: Evening) -> None:
        if action == "hold":
            holdings.hold(evening, access.village, token, holder)
        else:
            (holdings.confirm if action == "confirm" else holdings.take_back)(evening, access.village, token)

    await access.act(record)
    return forms.done(request, access.path)
