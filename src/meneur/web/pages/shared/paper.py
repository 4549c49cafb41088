"""Sheets that hold secrets: the players' cards, and all that it takes to finish a game on paper."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from meneur.web.access import Access
from meneur.web.pages.shared.viewers import AsViewer
from meneur.web.presenters.shared import paper
from meneur.web.responses import page

router = APIRouter(prefix="/print")


@router.get("/cards")
async def print_cards(request: Request, access: AsViewer) -> Response:
    return await _sheet(request, access, "paper/cards.html")


@router.get("/state")
async def print_state(request: Request, access: AsViewer) -> Response:
    return await _sheet(request, access, "paper/state.html")


async def _sheet(request: Request, access: Access, template: str) -> Response:
    villages = await access.read(lambda evening: evening.backstage(access.actor))
    return page(request, template, **paper.secret_sheet(villages, access.viewer(request)))
