"""The two pages of the public link: the village screen, and the voice."""

from collections.abc import Callable

from fastapi import APIRouter, Request, WebSocket
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Illegal
from meneur.evening import views
from meneur.evening.evening import Evening
from meneur.text import Narrator
from meneur.web import live
from meneur.web.access import Access, AsPublic
from meneur.web.language import language_of
from meneur.web.pages.screen import board, voice
from meneur.web.pages.screen.painter import Parts, html, painter_of
from meneur.web.pages.screen.sequel import draw_onward, next_game
from meneur.web.rendering import page

router = APIRouter(prefix="/s/{link}")

Feed = Callable[[HTTPConnection, Access, Evening, int | None], Parts]


@router.get("")
async def show_screen(request: Request, access: AsPublic, village: int | None = None) -> Response:
    return await _show(request, access, village, "", "screen/screen.html", _screen_parts)


@router.websocket("/live")
async def follow_screen(websocket: WebSocket, access: AsPublic, village: int | None = None) -> None:
    await live.stream(websocket, access, lambda evening: _screen_parts(websocket, access, evening, village))


@router.get("/voice")
async def show_voice(request: Request, access: AsPublic, village: int | None = None) -> Response:
    return await _show(request, access, village, "/voice", "screen/voice.html", _voice_parts)


@router.websocket("/voice/live")
async def follow_voice(websocket: WebSocket, access: AsPublic, village: int | None = None) -> None:
    await live.stream(websocket, access, lambda evening: _voice_parts(websocket, access, evening, village))


async def _show(
    request: Request, access: Access, village: int | None, suffix: str, template: str, feed: Feed
) -> Response:
    query = "" if village is None else f"?village={village}"
    if sequel := await next_game(access):
        return RedirectResponse(sequel.path + suffix + query, 303)
    base, code = access.site.base_url(request), access.site.keyring.code(access.link)
    return page(
        request,
        template,
        live=f"{access.path}{suffix}/live{query}",
        parts=await access.read(lambda evening: feed(request, access, evening, village)),
        query={} if village is None else {"village": village},
        join_url=f"{base}/j/{code}",  # short, for a QR code that reads from across a room
        address=f"{base.partition('://')[2]}/join",
        code=code,
    )


def _chosen(screen: views.ScreenView, village: int | None) -> int | None:
    """None is all of them. The next game may have fewer villages than the one that a screen was set to."""
    count = len(screen.village_names)
    return 0 if count < 2 else village if village in range(count) else None


def _screen_parts(connection: HTTPConnection, access: Access, evening: Evening, village: int | None) -> Parts:
    painter = painter_of(access, evening, language_of(connection))
    screen, only = painter.screen, _chosen(painter.screen, village)
    if screen.game:
        parts = painter.part("board", only, board.draw_board, screen, only, access.path)
    else:
        parts = painter.part("board", None, board.draw_lobby, screen.chairs)
    parts |= painter.part("choice", only, _draw_choice, only, screen.options.gm, access.path)
    return parts | painter.part("onward", None, draw_onward, evening.followed_by is not None)


def _voice_parts(connection: HTTPConnection, access: Access, evening: Evening, village: int | None) -> Parts:
    painter = painter_of(access, evening, language_of(connection))
    screen, index = painter.screen, _chosen(painter.screen, village) or 0
    if screen.options.gm:
        raise Illegal("screen.voice.has_gm")
    shown = screen.game.villages[index] if screen.game else None
    parts = painter.part("speaker", index, _draw_speaker, index, (shown.day, shown.hour) if shown else None)
    if shown:
        heard = views.voice(evening, index)
        parts |= painter.part("lines", index, voice.draw_lines, shown, heard.call if heard else None)
    else:
        parts |= painter.part("lines", None, _draw_silence)
    return parts | painter.part("onward", None, draw_onward, evening.followed_by is not None)


def _draw_choice(narrator: Narrator, only: int | None, has_gm: bool, path: str) -> str:
    return html(narrator, "screen/choice.html", only=only, has_gm=has_gm, path=path)


def _draw_speaker(narrator: Narrator, index: int, when: tuple[int, str] | None) -> str:
    return html(narrator, "screen/speaker.html", index=index, when=when)


def _draw_silence(narrator: Narrator) -> str:
    return html(narrator, "screen/lines.html", lines=[])
