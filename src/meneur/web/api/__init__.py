"""The JSON API: the same actions and views as the pages. docs/api.md is its guide."""

from fastapi import APIRouter
from starlette.routing import Match
from starlette.types import Scope

from meneur.web.api import (
    clubroom,
    console,
    decks,
    door,
    drafts,
    files,
    members,
    network,
    notes,
    organiser,
    players,
    seasons,
    viewers,
)
from meneur.web.api.replies import Problem


class _Router(APIRouter):
    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        """FastAPI would try each of a hundred routes on the path of a page."""
        return super().matches(scope) if scope["path"].startswith(self.prefix) else (Match.NONE, {})


router = _Router(
    prefix="/api/v1",
    responses={
        "4XX": {"model": Problem, "description": "Refused. Nothing has changed."},
        503: {"model": Problem, "description": "The database is out of reach, or the server is full."},
    },
    generate_unique_id_function=lambda route: route.name,
)
for routes in (
    viewers,
    players,
    notes,
    console,
    drafts,
    decks,
    door,
    organiser,
    files,
    clubroom,
    network,
    members,
    seasons,
):
    router.include_router(routes.router)
