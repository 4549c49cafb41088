"""The GM's console: one live screen, the sheets that open over it, and what their forms do."""

from fastapi import APIRouter

from meneur.web.pages.console import actions, screen, seating, sheets

router = APIRouter()
for pages in (screen, actions, seating, sheets):
    router.include_router(pages.router, prefix="/g/{link}")
