"""What all the routes of the set-up share."""

from collections.abc import AsyncIterator, Callable
from typing import Annotated

from fastapi import Depends
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from meneur.evening import organising
from meneur.evening.draft import Draft
from meneur.evening.evening import Evening
from meneur.text import Narrator, Wording
from meneur.web import forms
from meneur.web.access import Access, AsOrganiser

_LARGEST_CLASSIC = 18


async def _form(request: Request, _: AsOrganiser) -> AsyncIterator[FormData]:
    async with request.form(max_files=1) as form:
        yield form


Form = Annotated[FormData, Depends(_form)]


async def edit(request: Request, access: Access, step: str, change: Callable[[Draft], Draft]) -> Response:
    return await act(
        request, access, step, lambda evening: organising.redraft(evening, change(evening.draft))
    )


async def act(request: Request, access: Access, step: str, action: Callable[[Evening], object]) -> Response:
    await access.act(action)
    return forms.done(request, address(access, step))


def address(access: Access, step: str = "names") -> str:
    return f"{access.path}/setup" + ("" if step == "names" else f"/{step}")


def is_large(draft: Draft) -> bool:
    """Whether MultiVillage is worth a mention."""
    return draft.preset == "multivillage" or len(draft.circles) > 1 or len(draft.names) > _LARGEST_CLASSIC


def narrator_of(wording: Wording, draft: Draft) -> Narrator:
    villages = [village.name for village in draft.plan.villages] if draft.plan else []
    return Narrator(wording, {}, villages, draft.preset, draft.club_cards)
