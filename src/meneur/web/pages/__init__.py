"""The pages, one module or package for each kind of viewer."""

from importlib import import_module

from fastapi import APIRouter

# The modules that have a `router`. Routes are tried in order, and phones and consoles ask most often.
NAMES = (
    "phone",
    "console",
    "home",
    "organiser",
    "setup",
    "screen",
    "shared",
    "clubroom",
    "members",
    "seasons",
)


def router_of(name: str) -> APIRouter:
    """Imported only now: a pocket leaves some out."""
    router: APIRouter = import_module(f"{__name__}.{name}").router
    return router
