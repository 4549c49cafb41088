"""The second step: the villages, and what each is dealt."""

from fastapi import APIRouter
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from meneur.engine.model.errors import Illegal
from meneur.engine.model.setup import ClubCard
from meneur.evening.actions import setup
from meneur.evening.actions.deck import UseSuggestion
from meneur.web import forms
from meneur.web.access import AsOrganiser
from meneur.web.pages.setup.editing import Form, edit

router = APIRouter(prefix="/deck")


@router.post("/table")
async def choose_table(request: Request, access: AsOrganiser, form: Form) -> Response:
    return await edit(request, access, "deck", _table(form))


def _table(form: FormData) -> setup.Edit:
    if rules := forms.text(form, "rules"):
        return setup.ChoosePreset(rules)
    if suggestion := forms.text(form, "suggestion"):
        return UseSuggestion(suggestion)
    if deck := forms.text(form, "deck"):
        return setup.ChooseDeck(deck)
    if (villages := forms.number(form, "villages")) is not None:
        return setup.Split(villages)
    raise Illegal("web.error.choose")


@router.post("/{village:int}/name")
async def rename(request: Request, access: AsOrganiser, form: Form, village: int) -> Response:
    name = forms.text(form, "name")
    return await edit(request, access, "deck", setup.RenameVillage(village, name))


@router.post("/{village:int}/size")
async def resize(request: Request, access: AsOrganiser, form: Form, village: int) -> Response:
    _, more = _tapped(form)
    return await edit(request, access, "deck", setup.Resize(village, more))


@router.post("/{village:int}/cards")
async def count_card(request: Request, access: AsOrganiser, form: Form, village: int) -> Response:
    card, more = _tapped(form)
    return await edit(request, access, "deck", setup.CountCard(village, card, more))


@router.post("/{village:int}/buildings")
async def count_building(request: Request, access: AsOrganiser, form: Form, village: int) -> Response:
    building, more = _tapped(form)
    return await edit(request, access, "deck", setup.CountBuilding(village, building, more))


@router.post("/{village:int}/club-card")
async def design(request: Request, access: AsOrganiser, form: Form, village: int) -> Response:
    card, name, side, text, after = (forms.text(form, f) for f in ("card", "name", "side", "text", "after"))
    own = ClubCard(card, name, side, text, after or None)
    return await edit(request, access, "deck", setup.DesignCard(own, village))


@router.post("/club-card/remove")
async def discard(request: Request, access: AsOrganiser, form: Form) -> Response:
    card = forms.text(form, "card")
    return await edit(request, access, "deck", setup.DiscardCard(card))


def _tapped(form: FormData) -> tuple[str, bool]:
    """What a + or a − button stands beside, and whether it was the +."""
    if what := forms.text(form, "more") or forms.text(form, "fewer"):
        return what, bool(forms.text(form, "more"))
    raise Illegal("web.error.choose")
