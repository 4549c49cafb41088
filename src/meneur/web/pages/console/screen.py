"""The console's page, and its updates."""

from fastapi import APIRouter
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse

from meneur.web import live
from meneur.web.access import AsGm
from meneur.web.presenters.console.screen import parts
from meneur.web.responses import page

router = APIRouter()


@router.get("")
async def show_console(request: Request, access: AsGm) -> HTMLResponse:
    drawn = await access.read(lambda evening: parts(evening, access.viewer(request)))
    return page(request, "console/page.html", live=f"{access.path}/live", screen=drawn["screen"])


@live.updates(router, "/live")
async def follow_console(connection: HTTPConnection, access: AsGm) -> live.Source:
    def note_contact() -> None:
        access.site.contacts[access.game_id, int(access.link.subject)] = access.site.evenings.clock()

    viewer = access.viewer(connection)
    return live.Source(access, lambda evening: parts(evening, viewer), note_contact)
