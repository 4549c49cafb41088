"""The first step: who plays."""

import asyncio

from fastapi import APIRouter
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from meneur.engine.model.errors import Invalid
from meneur.evening.actions import setup
from meneur.setup.rosters import MOST_BYTES, read_roster
from meneur.web import forms
from meneur.web.access import AsOrganiser
from meneur.web.language import wording_of
from meneur.web.pages.setup.editing import Form, edit

router = APIRouter(prefix="/names")


@router.post("")
async def add(request: Request, access: AsOrganiser, form: Form) -> Response:
    """From `file`, or else from `names`. If asked for a `column`, the page sends either again."""
    file = form.get("file")
    data = await file.read(MOST_BYTES + 1) if isinstance(file, UploadFile) else forms.text(form, "names")
    try:
        listing = await asyncio.to_thread(read_roster, data, column=forms.text(form, "column") or None)
    except Invalid as refusal:
        columns = refusal.values.get("columns")
        if not isinstance(columns, list) or not forms.is_scripted(request):
            raise
        labels = refusal.values.get("examples", columns)
        message = wording_of(request).refusal(refusal)
        return JSONResponse({"message": message, "columns": columns, "labels": labels}, 422)
    done = await edit(request, access, "names", setup.AddPlayers(listing.names))
    if listing.left_out and forms.is_scripted(request):
        return JSONResponse({"left_out": " ".join(listing.remarks(wording_of(request)))})
    return done


@router.post("/bots")
async def add_bots(request: Request, access: AsOrganiser, form: Form) -> Response:
    players = forms.number(form, "players") or 0
    return await edit(request, access, "names", setup.AddBots(players))


@router.post("/rename")
async def rename(request: Request, access: AsOrganiser, form: Form) -> Response:
    old, new = forms.text(form, "player"), forms.text(form, "name")
    return await edit(request, access, "names", setup.RenamePlayer(old, new))


@router.post("/remove")
async def remove(request: Request, access: AsOrganiser, form: Form) -> Response:
    names = forms.texts(form, "player")
    return await edit(request, access, "names", setup.RemovePlayers(names))


@router.post("/clear")
async def clear(request: Request, access: AsOrganiser) -> Response:
    return await edit(request, access, "names", setup.RemovePlayers(None))
