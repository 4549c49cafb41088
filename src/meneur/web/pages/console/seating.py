"""Before the deal: a GM taps names in the order in which people sat."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from meneur.evening.actions.door import SitDown, StandUp
from meneur.web import forms
from meneur.web.access import AsGm

router = APIRouter()


@router.post("/sit-down")
async def sit_down(request: Request, access: AsGm) -> Response:
    form = await request.form()
    action = SitDown(
        forms.text(form, "name"), forms.text(form, "after") or None, await forms.is_sure(request)
    )
    return await forms.submit(request, access, action)


@router.post("/stand-up")
async def stand_up(request: Request, access: AsGm) -> Response:
    return await forms.submit(request, access, StandUp(forms.text(await request.form(), "name")))
