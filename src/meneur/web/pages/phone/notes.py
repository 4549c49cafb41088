"""What the forms of a player's notes do."""

from typing import Literal

from fastapi import APIRouter, Request
from starlette.responses import Response

from meneur.evening.actions import notes
from meneur.web import forms
from meneur.web.access import AsPlayer

router = APIRouter(prefix="/p/{link}")


@router.post("/notes")
async def write_note(request: Request, access: AsPlayer) -> Response:
    return await forms.submit(request, access, notes.WriteNote(forms.text(await request.form(), "text")))


@router.post("/notes/{note}/erase")
async def erase_note(request: Request, access: AsPlayer, note: int) -> Response:
    return await forms.submit(request, access, notes.EraseNote(note))


@router.post("/marks/{player}/{mark}")
async def mark_player(
    request: Request, access: AsPlayer, player: int, mark: Literal[notes.Mark, "none"]
) -> Response:
    return await forms.submit(request, access, notes.MarkPlayer(player, None if mark == "none" else mark))
