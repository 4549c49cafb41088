"""The sheets that open over the console. Each is one `dialog`, for its script to show."""

from collections.abc import Callable
from typing import TypeVarTuple

from fastapi import APIRouter
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from meneur.engine.model.commands import CorrectionKind
from meneur.web.access import Access, AsGm
from meneur.web.links import public_link
from meneur.web.presenters.console import corrections, sheets
from meneur.web.presenters.console.console import Console

Rest = TypeVarTuple("Rest")

router = APIRouter()


async def _sheet(
    request: Request, access: Access, draw: Callable[[Console, *Rest], Markup], *rest: *Rest
) -> HTMLResponse:
    viewer = access.viewer(request)
    return HTMLResponse(await access.read(lambda evening: draw(Console.of(evening, viewer), *rest)))


@router.get("/menu")
async def show_menu(request: Request, access: AsGm) -> HTMLResponse:
    return await _sheet(request, access, sheets.menu)


@router.get("/players/{player}")
async def show_player(request: Request, access: AsGm, player: int) -> HTMLResponse:
    return await _sheet(request, access, sheets.player, player)


@router.get("/players/{player}/card")
async def show_card(request: Request, access: AsGm, player: int, passing: bool = False) -> HTMLResponse:
    return await _sheet(request, access, sheets.card, player, passing)


@router.get("/players/{player}/link")
async def show_link(request: Request, access: AsGm, player: int) -> HTMLResponse:
    return await _sheet(request, access, sheets.personal_link, access.viewer(request), player)


@router.get("/dispute")
async def show_rules(request: Request, access: AsGm) -> HTMLResponse:
    return await _sheet(request, access, sheets.rules)


@router.get("/journal")
async def show_journal(request: Request, access: AsGm) -> HTMLResponse:
    return await _sheet(request, access, sheets.journal)


@router.get("/corrections")
async def list_corrections(request: Request, access: AsGm) -> HTMLResponse:
    return await _sheet(request, access, corrections.listed)


@router.get("/corrections/{kind}")
async def show_correction(
    request: Request, access: AsGm, kind: CorrectionKind, player: int | None = None
) -> HTMLResponse:
    return await _sheet(request, access, corrections.form, kind, player)


@router.get("/phones")
async def list_phones(request: Request, access: AsGm) -> HTMLResponse:
    return await _sheet(
        request, access, sheets.phones, access.viewer(request), await access.read(public_link)
    )


@router.get("/take-over")
async def show_own_link(request: Request, access: AsGm) -> HTMLResponse:
    return await _sheet(request, access, sheets.take_over, access.viewer(request))
