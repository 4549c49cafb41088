"""The last step: house rules, and how the table plays."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import APIRouter
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from meneur.engine.model.errors import Invalid
from meneur.engine.model.settings import ALLOWED, Value
from meneur.evening.actions.organiser import ChangeOptions
from meneur.evening.actions.setup import ChangeSettings
from meneur.web import forms
from meneur.web.access import AsOrganiser
from meneur.web.pages.setup.editing import Form, edit
from meneur.web.presenters.setup.rules import OPTIONS
from meneur.web.presenters.shared.settings import word_for

router = APIRouter(prefix="/rules")


@router.post("/settings")
async def change_settings(request: Request, access: AsOrganiser, form: Form) -> Response:
    return await edit(request, access, "rules", ChangeSettings(_sent(form, ALLOWED)))


@router.post("/reset")
async def reset_settings(request: Request, access: AsOrganiser) -> Response:
    return await edit(request, access, "rules", ChangeSettings(None))


@router.post("/options")
async def change_options(request: Request, access: AsOrganiser, form: Form) -> Response:
    sent = _sent(form, OPTIONS)
    if sent.get("gm") is False:
        sent["physical_cards"] = False
    return await edit(request, access, "rules", ChangeOptions(sent))


def _sent(form: FormData, allowed: Mapping[str, Sequence[Value]]) -> dict[str, Any]:
    sent = {}
    for name in form:
        values = {word_for(value): value for value in allowed.get(name, ())}
        if (word := forms.text(form, name)) not in values:
            raise Invalid("web.error.malformed", where=name[:80])
        sent[name] = values[word]
    return sent
