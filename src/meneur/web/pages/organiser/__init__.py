"""The organiser's pages: the desk, each game's overview, and its files."""

from fastapi import APIRouter

from meneur.web.pages.organiser import actions, desk, files, overview

router = APIRouter()
for _pages in (desk, overview, actions, files):
    router.include_router(_pages.router)
