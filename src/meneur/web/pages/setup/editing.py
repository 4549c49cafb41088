"""What all the routes of the set-up share."""

from collections.abc import AsyncIterator, Callable
from hashlib import blake2b
from typing import Annotated

import msgspec
from fastapi import Depends
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from meneur.engine.model.errors import Stale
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


def token_of(draft: Draft) -> str:
    """Names the decks and seats that a page shows, for taps that would count again if they were repeated."""
    table = msgspec.json.encode((draft.plan, draft.circles), order="deterministic")
    return blake2b(table, digest_size=6).hexdigest()


async def edit(request: Request, access: Access, step: str, change: Callable[[Draft], Draft]) -> Response:
    token = forms.text(await request.form(), "token")

    def redraft(evening: Evening) -> None:
        if token and token != token_of(evening.draft):
            raise Stale("error.stale")
        organising.redraft(evening, change(evening.draft))

    return await act(request, access, step, redraft)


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
