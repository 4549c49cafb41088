"""“How does your club play?”, an aside of the last step."""

from fastapi import APIRouter
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response

from meneur.evening.actions.setup import ChangeSettings
from meneur.web import live
from meneur.web.access import AsOrganiser
from meneur.web.pages.setting_forms import settings_in
from meneur.web.pages.setup.editing import Form, edit
from meneur.web.presenters.setup import club
from meneur.web.presenters.setup.common import address
from meneur.web.responses import page

router = APIRouter(prefix="/club")


@router.get("")
async def ask_the_club(request: Request, access: AsOrganiser) -> Response:
    viewer = access.viewer(request)
    onward, parts = await access.read(lambda e: (club.elsewhere(e, viewer), club.parts(e, viewer)))
    if onward:
        return RedirectResponse(onward, 303)
    return page(
        request,
        "parts/settings_page.html",
        live=address(access.path, "club/live"),
        parts=parts,
        title="club.title",
        lead="club.lead",
        back=address(access.path, "rules"),
    )


@live.updates(router, "/live")
async def follow_the_club(connection: HTTPConnection, access: AsOrganiser) -> live.Source:
    viewer = access.viewer(connection)
    return live.Source(access, lambda evening: club.parts(evening, viewer))


@router.post("")
async def answer_for_the_club(request: Request, access: AsOrganiser, form: Form) -> Response:
    routes, villages = await access.read(lambda e: (e.rules().settings.routes, e.screen().village_names))
    return await edit(request, access, "club", ChangeSettings(settings_in(form, routes, villages)))
