"""The village screen, for a projector, and the voice of a game with no GM."""

from meneur.web.pages.screen.routes import router

__all__ = ["router"]
