"""A player's page, and what its forms do."""

from fastapi import APIRouter, Request
from starlette.datastructures import FormData
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from meneur.evening.actions import player
from meneur.evening.limits import LONGEST_MESSAGE, LONGEST_NOTE
from meneur.web import forms, live
from meneur.web.access import AsPlayer
from meneur.web.pages.phone.joining import chosen_seat
from meneur.web.pages.phone.returning import latest, remember
from meneur.web.presenters.phone.feed import CHAT_TABS, Feed
from meneur.web.responses import page

router = APIRouter(prefix="/p/{link}")


@router.get("")
async def show_phone(request: Request, access: AsPlayer) -> Response:
    current = await latest(access)
    if current.game_id != access.game_id:
        return RedirectResponse(current.path, 303)
    response = page(
        request,
        "phone/phone.html",
        live=f"{access.path}/live",
        parts=await access.read(Feed(access.viewer(request))),
        path=access.path,
        chat_tabs=CHAT_TABS,
        longest_message=LONGEST_MESSAGE,
        longest_note=LONGEST_NOTE,
    )
    return remember(request, response, access)


@live.updates(router, "/live")
async def follow_phone(connection: HTTPConnection, access: AsPlayer) -> live.Source:
    return live.Source(access, Feed(access.viewer(connection)))


@router.post("/claim")
async def claim_seat(request: Request, access: AsPlayer) -> Response:
    return await forms.submit(request, access, _wanted(await request.form()))


def _wanted(form: FormData) -> player.TakeOtherName | player.AskForName | player.AskForSeat:
    if "returning" in form:
        return player.AskForName(forms.text(form, "returning"))
    if "name" in form or "listed" in form:
        listed = forms.text(form, "listed")
        return player.TakeOtherName(listed or forms.text(form, "name"), is_listed=bool(listed))
    return player.AskForSeat(chosen_seat(form))


@router.post("/answer")
async def answer_task(request: Request, access: AsPlayer) -> Response:
    form = await request.form()
    return await forms.submit(
        request, access, player.AnswerTask(forms.text(form, "token"), forms.picked(form), "lot" in form)
    )


@router.post("/chat")
async def send_message(request: Request, access: AsPlayer) -> Response:
    form = await request.form()
    return await forms.submit(
        request, access, player.Say(forms.text(form, "channel"), forms.text(form, "text"))
    )


@router.post("/statement")
async def tell_bots(request: Request, access: AsPlayer) -> Response:
    """The field is a kind and, after a slash, the card or the player that it is about."""
    kind, _, about = forms.text(await request.form(), "statement").partition("/")
    target = int(about) if about.isascii() and about.isdigit() and len(about) < 10 else None
    return await forms.submit(
        request, access, player.TellBots(kind, target, about if target is None else None)
    )


@router.post("/suspects")
async def guess_wolves(request: Request, access: AsPlayer) -> Response:
    return await forms.submit(
        request, access, player.GuessWolves(forms.numbers(await request.form(), "player"))
    )


@router.post("/pause")
async def want_pause(request: Request, access: AsPlayer) -> Response:
    wanted = forms.text(await request.form(), "wanted") == "1"
    return await forms.submit(request, access, player.WantPause(wanted))
