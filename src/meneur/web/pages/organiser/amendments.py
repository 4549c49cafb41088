"""Changing a rule in play, and taking that back."""

from fastapi import APIRouter, Request
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Stale
from meneur.evening.actions.organiser import ChangeRules
from meneur.web import forms, live
from meneur.web.access import AsOrganiser
from meneur.web.pages.setting_forms import settings_in
from meneur.web.presenters import amendments
from meneur.web.responses import page

router = APIRouter(prefix="/o/{link}/games/{game}/amendments")


@router.get("")
async def show_amendments(request: Request, access: AsOrganiser) -> Response:
    viewer = access.viewer(request)
    screen, parts = await access.read(lambda e: (e.screen(), amendments.parts(e, viewer)))
    if screen.stage != "playing":
        return RedirectResponse(access.path, 303)
    return page(
        request,
        "parts/settings_page.html",
        live=f"{access.path}/amendments/live",
        parts=parts,
        title="amend.title",
        lead="amend.lead",
        back=access.path,
    )


@live.updates(router, "/live")
async def follow_amendments(connection: HTTPConnection, access: AsOrganiser) -> live.Source:
    viewer = access.viewer(connection)
    return live.Source(access, lambda evening: amendments.parts(evening, viewer))


@router.post("")
async def amend(request: Request, access: AsOrganiser) -> Response:
    form, viewer = await request.form(), access.viewer(request)
    wanted, screen = await access.read(lambda e: (amendments.as_wanted(e, viewer), e.screen()))
    change = ChangeRules(settings_in(form, wanted.routes, screen.village_names))
    return await forms.submit(request, access, change, f"{access.path}/amendments")


@router.post("/back")
async def take_amendment_back(request: Request, access: AsOrganiser) -> Response:
    name = forms.text(await request.form(), "setting")
    overview, rules = await access.read(lambda e: (e.overview(access.actor), e.rules()))
    if name not in overview.pending_settings:
        raise Stale("amend.not_waiting")
    change = ChangeRules({name: getattr(rules.settings, name)})
    return await forms.submit(request, access, change, f"{access.path}/amendments")
