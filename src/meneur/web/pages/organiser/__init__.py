"""The organiser's pages, with the results, rules and printed sheets that other viewers share."""

from fastapi import APIRouter

from meneur.web.pages.organiser import actions, desk, files, overview, paper, results, rules
from meneur.web.pages.organiser.viewers import BACKSTAGE, EVERYONE

router = APIRouter()
for _pages in (desk, overview, actions, files):
    router.include_router(_pages.router)
for _path in EVERYONE:
    router.include_router(results.router, prefix=_path)
    router.include_router(rules.router, prefix=_path)
for _path in BACKSTAGE:
    router.include_router(paper.router, prefix=_path)
    router.include_router(rules.print_router, prefix=_path)
