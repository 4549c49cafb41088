"""Saved rosters, on the first step, and saved house rules, on the last."""

from typing import Literal

from fastapi import APIRouter
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response

from meneur.evening.saved import HouseRules, Roster, Saved
from meneur.web import forms
from meneur.web.access import Access, AsOrganiser
from meneur.web.language import language_of
from meneur.web.pages.setup.editing import Form, address, edit
from meneur.web.rendering import part, render

router = APIRouter(prefix="/saved/{step}")

Step = Literal["names", "rules"]


async def listed(request: Request, access: Access, step: str) -> Markup:
    """A part that is not live, since the shelf is in no game: the page fetches it again after a change."""
    if step not in ("names", "rules"):
        return Markup()
    names = await _saved(access, step).names()
    html = render("setup/saved.html", language_of(request), names=names, step=step, here=address(access))
    return part("saved", html)


@router.post("")
async def keep(request: Request, access: AsOrganiser, form: Form, step: Step) -> Response:
    await _saved(access, step).keep(
        forms.text(form, "name"), await access.read(lambda evening: evening.draft)
    )
    return forms.done(request, address(access, step))


@router.post("/use")
async def use(request: Request, access: AsOrganiser, form: Form, step: Step) -> Response:
    kept = await _saved(access, step).get(forms.text(form, "name"))
    return await edit(request, access, step, kept.applied_to)


@router.post("/remove")
async def remove(request: Request, access: AsOrganiser, form: Form, step: Step) -> Response:
    await _saved(access, step).remove(forms.text(form, "name"))
    return forms.done(request, address(access, step))


def _saved(access: Access, step: str) -> Saved[Roster] | Saved[HouseRules]:
    store, owner = access.site.host.store, access.link.scope
    return Saved(store, owner, Roster) if step == "names" else Saved(store, owner, HouseRules)
