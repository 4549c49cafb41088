"""Ticking who is here, and what every step offers: the game's name and Undo."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from meneur.evening.actions.door import NameGame, Tick, UndoEdit
from meneur.web import forms
from meneur.web.access import AsOrganiser
from meneur.web.pages.setup.editing import Form, edit

router = APIRouter()


@router.post("/door")
async def tick(request: Request, access: AsOrganiser, form: Form) -> Response:
    names = None if "everyone" in form else forms.texts(form, "player")
    return await edit(request, access, "door", Tick(names, forms.text(form, "here") == "1"))


@router.post("/undo")
async def undo_edit(request: Request, access: AsOrganiser, form: Form) -> Response:
    return await edit(request, access, "names", UndoEdit(forms.text(form, "token")))


@router.post("/title")
async def name_game(request: Request, access: AsOrganiser, form: Form) -> Response:
    return await edit(request, access, "names", NameGame(forms.text(form, "title")))
