"""Joining a game, and a player's phone."""

from fastapi import APIRouter

from meneur.web.pages.phone import joining, notes, routes

router = APIRouter()
router.include_router(joining.router)
router.include_router(routes.router)
router.include_router(notes.router)
