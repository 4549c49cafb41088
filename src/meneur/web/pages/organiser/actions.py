"""What the buttons of the overview do."""

from dataclasses import replace
from typing import Any, get_args

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Illegal, Invalid
from meneur.engine.table import MOST_VILLAGES
from meneur.evening.actions import door, organiser, staff
from meneur.evening.actors import holder_of
from meneur.evening.options import Visibility
from meneur.web import forms
from meneur.web.access import AsOrganiser
from meneur.web.pages.organiser.desk import rehearsal_console

router = APIRouter(prefix="/o/{link}/games/{game}")


@router.post("/stop")
async def stop(request: Request, access: AsOrganiser) -> Response:
    return await forms.submit(request, access, organiser.StopGame())


@router.post("/rewind")
async def rewind(request: Request, access: AsOrganiser) -> Response:
    token = forms.text(await request.form(), "token")
    return await forms.submit(request, access, organiser.RewindGame(token))


@router.post("/reopen")
async def reopen(request: Request, access: AsOrganiser) -> Response:
    return await forms.submit(request, access, door.Reopen(forms.text(await request.form(), "token")))


@router.post("/options")
async def change_options(request: Request, access: AsOrganiser) -> Response:
    form = await request.form()
    sent: dict[str, Any] = {name: name in form for name in ("phone_days", "phone_nights", "chat")}
    for name in ("debate_seconds", "call_seconds", "patience_seconds"):
        if (seconds := forms.number(form, name)) is not None:
            sent[name] = seconds
    for name, allowed in (("silence", ("pass", "lot")), ("ballots", get_args(Visibility))):
        if word := forms.text(form, name):
            if word not in allowed:
                raise Invalid("web.error.malformed", where=name)
            sent[name] = word
    return await forms.submit(request, access, organiser.ChangeOptions(sent))


@router.post("/again")
async def play_again(access: AsOrganiser) -> Response:
    sequel = replace(access, game_id=await access.site.play_again(access.link.scope, access.game_id))
    if await sequel.read(lambda evening: evening.screen().options.rehearsal and evening.screen().game):
        return RedirectResponse(await rehearsal_console(sequel.site, sequel.game_id), 303)
    return RedirectResponse(f"{sequel.path}/setup/rules", 303)


@router.post("/reissue")
async def reissue(request: Request, access: AsOrganiser) -> Response:
    villages = {holder_of(village): village for village in (None, *range(MOST_VILLAGES))}
    if (holder := forms.text(await request.form(), "holder")) not in villages:
        raise Illegal("error.no_such_village")
    await access.do(organiser.Reissue(villages[holder]))
    await access.site.file_code(access.game_id)
    return forms.done(request, access.path)


@router.post("/villages/{village}/hurry")
async def hurry(request: Request, village: int, access: AsOrganiser) -> Response:
    return await forms.submit(request, access, organiser.Hurry(village))


@router.post("/phones/{phone}/approve")
async def approve(request: Request, phone: str, access: AsOrganiser) -> Response:
    return await forms.submit(request, access, staff.DecideOnPhone(phone, True))


@router.post("/phones/{phone}/dismiss")
async def dismiss(request: Request, phone: str, access: AsOrganiser) -> Response:
    return await forms.submit(request, access, staff.DecideOnPhone(phone, False))


@router.post("/bots")
async def fill_with_bots(request: Request, access: AsOrganiser) -> Response:
    return await forms.submit(request, access, organiser.FillWithBots())


@router.post("/seats/{player}/bot")
async def set_bot(request: Request, player: int, access: AsOrganiser) -> Response:
    plays = forms.text(await request.form(), "plays") == "1"
    return await forms.submit(request, access, staff.SeatBot(player, plays))


@router.post("/seats/{player}/link")
async def issue_personal_link(player: int, access: AsOrganiser) -> Response:
    phone = await access.apply(staff.IssueLink(player))
    return RedirectResponse(f"{access.path}/phones/{phone}", 303)
