"""A player's own notes and marks. His view has them, as `phone.notes`."""

from fastapi import APIRouter
from pydantic import Field

from meneur.evening.actions import notes
from meneur.web.access import AsPlayer
from meneur.web.api.bodies import Body, Text
from meneur.web.api.replies import NEEDS_LINK

router = APIRouter(prefix="/phone", tags=["players"], dependencies=NEEDS_LINK)


class NoteWritten(Body):
    text: Text


class MarkGiven(Body):
    mark: notes.Mark | None = Field(description="Null takes it off.")


@router.post("/notes", status_code=204)
async def write_note(access: AsPlayer, body: NoteWritten) -> None:
    """Nobody else ever sees it."""
    await access.do(notes.WriteNote(body.text))


@router.delete("/notes/{note}", status_code=204)
async def erase_note(access: AsPlayer, note: int) -> None:
    await access.do(notes.EraseNote(note))


@router.put("/marks/{player}", status_code=204)
async def mark_player(access: AsPlayer, player: int, body: MarkGiven) -> None:
    """What he thinks of this player. Nobody else ever sees it."""
    await access.do(notes.MarkPlayer(player, body.mark))
