"""The two pages of the public link: the village screen, and the voice."""

from collections.abc import Callable

from fastapi import APIRouter, Request
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from meneur.evening import Evening
from meneur.web import live
from meneur.web.access import Access, AsPublic
from meneur.web.pages.shared.sequel import next_game
from meneur.web.presenters.screen.feed import screen_parts, voice_parts
from meneur.web.presenters.shared.painter import Parts
from meneur.web.presenters.viewer import Viewer
from meneur.web.responses import page

router = APIRouter(prefix="/s/{link}")

Feed = Callable[[Evening, Viewer, int | None], Parts]


@router.get("")
async def show_screen(request: Request, access: AsPublic, village: int | None = None) -> Response:
    return await _show(request, access, village, "", "screen/screen.html", screen_parts)


@live.updates(router, "/live")
async def follow_screen(
    connection: HTTPConnection, access: AsPublic, village: int | None = None
) -> live.Source:
    return live.Source(access, lambda evening: screen_parts(evening, access.viewer(connection), village))


@router.get("/voice")
async def show_voice(request: Request, access: AsPublic, village: int | None = None) -> Response:
    return await _show(request, access, village, "/voice", "screen/voice.html", voice_parts)


@live.updates(router, "/voice/live")
async def follow_voice(
    connection: HTTPConnection, access: AsPublic, village: int | None = None
) -> live.Source:
    return live.Source(access, lambda evening: voice_parts(evening, access.viewer(connection), village))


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
        parts=await access.read(lambda evening: feed(evening, access.viewer(request), village)),
        query={} if village is None else {"village": village},
        join_url=f"{base}/j/{code}",  # short, for a QR code that reads from across a room
        address=f"{base.partition('://')[2]}/join",
        code=code,
    )
