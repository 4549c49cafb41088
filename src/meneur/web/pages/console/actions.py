"""What the console's forms do."""

from typing import Any, Literal

from fastapi import APIRouter
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from meneur.engine.model.commands import CorrectionKind
from meneur.evening.actions import gm, staff
from meneur.evening.actions.action import Action
from meneur.web import forms
from meneur.web.access import AsGm
from meneur.web.presenters.console.discretion import ASK_APART

router = APIRouter()


@router.post("/answer")
async def answer_step(request: Request, access: AsGm) -> Response:
    return await forms.submit(request, access, _answer(await request.form()))


def _answer(form: FormData) -> Action[Any, None]:
    token, ticked, confirmed = forms.text(form, "token"), forms.texts(form, "offer"), "confirmed" in form
    offers = None if any(value.startswith(ASK_APART) for value in ticked) else ticked
    if "close" in form:
        # Those who answer for themselves are asked about their offers too, unless the GM has taken one.
        return gm.CloseVote(token, offers or None, confirmed)
    if forms.text(form, "mode") == "ballots" and (voter := forms.number(form, "voter")) is not None:
        return gm.EnterBallot(token, voter, forms.picked(form))
    return gm.AnswerStep(token, forms.picked(form), offers, confirmed)


@router.post("/hands")
async def count_hands(request: Request, access: AsGm) -> Response:
    form = await request.form()
    return await forms.submit(request, access, gm.CountHands(forms.text(form, "token"), forms.picked(form)))


@router.post("/undo")
async def undo(request: Request, access: AsGm) -> Response:
    return await forms.submit(request, access, gm.UndoStep(forms.text(await request.form(), "token")))


@router.post("/corrections/{kind}")
async def correct(request: Request, access: AsGm, kind: CorrectionKind) -> Response:
    form = await request.form()
    correction = gm.Correct(
        forms.text(form, "token"),
        kind,
        forms.number(form, "player"),
        forms.number(form, "target"),
        forms.text(form, "option") or None,
        forms.text(form, "text") or None,
        "confirmed" in form,
    )
    return await forms.submit(request, access, correction)


@router.post("/bots")
async def let_bots_play(request: Request, access: AsGm) -> Response:
    return await forms.submit(request, access, gm.LetBotsPlay(forms.text(await request.form(), "token")))


@router.post("/timer/{action}")
async def set_timer(request: Request, access: AsGm, action: gm.TimerAction) -> Response:
    return await forms.submit(request, access, gm.SetTimer(action))


@router.post("/cards/{action}")
async def record_card(
    request: Request, access: AsGm, action: Literal["hold", "house", "undo", "confirm"]
) -> Response:
    form = await request.form()
    token, holder = forms.text(form, "token"), forms.number(form, "player")
    meant = {
        "hold": gm.RecordCard(token, holder),
        "house": gm.RecordBuilding(token, holder),
        "undo": gm.TakeCardBack(token),
        "confirm": gm.ConfirmCards(token),
    }
    return await forms.submit(request, access, meant[action])


@router.post("/phones/{phone}/{decision}")
async def decide_on_phone(
    request: Request, access: AsGm, phone: str, decision: Literal["approve", "dismiss"]
) -> Response:
    return await forms.submit(request, access, staff.DecideOnPhone(phone, decision == "approve"))


@router.post("/players/{player}/link")
async def issue_link(request: Request, access: AsGm, player: int) -> Response:
    return await forms.submit(request, access, staff.IssueLink(player))


@router.post("/players/{player}/bot")
async def seat_bot(request: Request, access: AsGm, player: int) -> Response:
    plays = forms.text(await request.form(), "plays") == "1"
    return await forms.submit(request, access, staff.SeatBot(player, plays))
