"""The third step: who sits where."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from meneur.engine.model.errors import Illegal
from meneur.evening.actions.setup import ShuffleSeats, SwapSeats
from meneur.web import forms
from meneur.web.access import AsOrganiser
from meneur.web.pages.setup.editing import Form, edit

router = APIRouter(prefix="/seating")


@router.post("/swap")
async def swap(request: Request, access: AsOrganiser, form: Form) -> Response:
    players = forms.texts(form, "player")
    if len(players) != 2:
        raise Illegal("web.error.choose")
    return await edit(request, access, "seating", SwapSeats(players[0], players[1]))


@router.post("/shuffle")
async def shuffle(request: Request, access: AsOrganiser, form: Form) -> Response:
    village = forms.number(form, "village")
    return await edit(request, access, "seating", ShuffleSeats(village))
