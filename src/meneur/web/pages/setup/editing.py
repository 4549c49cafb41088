"""What all the routes of the set-up share."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Annotated

from fastapi import Depends
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from meneur.evening.actions.organiser import OrganiserAction
from meneur.evening.actions.setup import Edit
from meneur.web import forms
from meneur.web.access import Access, AsOrganiser
from meneur.web.presenters.setup.common import address


async def _form(request: Request, _: AsOrganiser) -> AsyncIterator[FormData]:
    async with request.form(max_files=1) as form:
        yield form


Form = Annotated[FormData, Depends(_form)]


async def edit(request: Request, access: Access, step: str, action: OrganiserAction[None]) -> Response:
    if isinstance(action, Edit):
        token = forms.text(await request.form(), "token")
        action = replace(action, token=token, confirmed=await forms.is_sure(request))
    return await forms.submit(request, access, action, address(access.path, step))
