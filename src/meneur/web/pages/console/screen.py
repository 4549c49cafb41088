"""The console's page. It is one live part, drawn again whenever it would differ."""

from fastapi import APIRouter
from markupsafe import Markup
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse
from starlette.websockets import WebSocket

from meneur.evening.evening import Evening
from meneur.text import script
from meneur.web import live
from meneur.web.access import Access, AsGm
from meneur.web.pages.console.console import Console
from meneur.web.pages.console.seating import seating
from meneur.web.pages.console.step import Step
from meneur.web.rendering import page, part

router = APIRouter()


@router.get("")
async def show_console(request: Request, access: AsGm) -> HTMLResponse:
    parts = await access.read(lambda evening: _parts(evening, access, request))
    return page(request, "console/page.html", live=f"{access.path}/live", screen=parts["screen"])


@router.websocket("/live")
async def follow_console(websocket: WebSocket, access: AsGm) -> None:
    def note_contact() -> None:
        access.site.contacts[access.game_id, access.village] = access.site.host.clock()

    await live.stream(websocket, access, lambda evening: _parts(evening, access, websocket), note_contact)


def _parts(evening: Evening, access: Access, connection: HTTPConnection) -> dict[str, Markup]:
    return {"screen": part("screen", _draw(Console.of(evening, access, connection)))}


def _draw(console: Console) -> Markup:
    if recording := console.own.recording:
        spare = [console.narrator.card(card) for card in recording.spare]
        return console.render("recording", recording=recording, spare=spare)
    if console.own.game is None:
        return console.render("draft")
    words, question = script(console.game, console.narrator), console.game.step
    if question is None:
        return console.render("ended", script=words, seats=seating(console))
    if words.show:
        return console.render("show", show=words.show)
    return console.render("step", step=Step(console, question, words), seats=seating(console))
