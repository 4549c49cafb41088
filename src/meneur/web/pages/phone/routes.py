"""A player's page, and what its forms do."""

from collections.abc import Callable

from fastapi import APIRouter, Request, WebSocket
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Stale
from meneur.evening import beats, chat, guesses, robots, seats, tasks, views
from meneur.evening.evening import Evening
from meneur.web import forms, live
from meneur.web.access import Access, AsPlayer
from meneur.web.language import language_of
from meneur.web.pages.phone.drawing import statement_id
from meneur.web.pages.phone.feed import CHAT_TABS, Feed
from meneur.web.pages.phone.joining import chosen_seat
from meneur.web.pages.phone.returning import latest, remember
from meneur.web.rendering import page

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
        parts=await access.read(Feed(access, language_of(request))),
        path=access.path,
        chat_tabs=CHAT_TABS,
        longest_message=chat.LONGEST_MESSAGE,
    )
    return remember(request, response, access)


@router.websocket("/live")
async def follow_phone(websocket: WebSocket, access: AsPlayer) -> None:
    await live.stream(websocket, access, Feed(access, language_of(websocket)))


@router.post("/claim")
async def claim_seat(request: Request, access: AsPlayer) -> Response:
    form = await request.form()
    if listed := forms.text(form, "listed"):
        await access.act(lambda evening: seats.change_name(evening, access.phone, listed))
    else:
        await access.act(lambda evening: seats.claim(evening, chosen_seat(form), access.phone))
    return forms.done(request, access.path)


@router.post("/answer")
async def answer_task(request: Request, access: AsPlayer) -> Response:
    form = await request.form()
    token = forms.text(form, "token")

    def answer(evening: Evening, player: int) -> None:
        task = tasks.task_of(evening, evening.game.player_view(player))
        if task is None or task.token != token:
            raise Stale("error.stale")
        tasks.answer(evening, player, token, forms.answer_from(form, task.question))

    return await _act(request, access, answer)


@router.post("/chat")
async def send_message(request: Request, access: AsPlayer) -> Response:
    form = await request.form()
    channel, text = forms.text(form, "channel"), forms.text(form, "text")
    return await _act(request, access, lambda evening, player: chat.send(evening, player, channel, text))


@router.post("/statement")
async def tell_bots(request: Request, access: AsPlayer) -> Response:
    chosen = forms.text(await request.form(), "statement")

    def tell(evening: Evening, player: int) -> None:
        offered = views.phone(evening, access.phone).statements
        claim = next((claim for claim in offered if statement_id(claim) == chosen), None)
        if claim is None:
            raise Stale("error.stale")
        robots.tell(evening, claim)

    return await _act(request, access, tell)


@router.post("/suspects")
async def guess_wolves(request: Request, access: AsPlayer) -> Response:
    suspects = forms.numbers(await request.form(), "player")
    return await _act(request, access, lambda evening, player: guesses.guess(evening, player, suspects))


@router.post("/pause")
async def want_pause(request: Request, access: AsPlayer) -> Response:
    wanted = forms.text(await request.form(), "wanted") == "1"
    return await _act(request, access, lambda evening, player: beats.want_pause(evening, player, wanted))


async def _act(request: Request, access: Access, action: Callable[[Evening, int], None]) -> Response:
    await access.act(lambda evening: action(evening, seats.player_of(evening, access.phone)))
    return forms.done(request, access.path)
