"""The organiser's pages: the desk, and the overview of one game."""

from fastapi import APIRouter

from meneur.web.pages.organiser import actions, amendments, desk, files, network, overview

router = APIRouter()
for pages in (desk, overview, amendments, actions, files, network):
    router.include_router(pages.router)
