"""The results, for every viewer, once the whole game is over."""

import asyncio

from fastapi import APIRouter, Request
from markupsafe import Markup
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Illegal
from meneur.evening import Evening
from meneur.text import Narrator
from meneur.web import live, season_access
from meneur.web.access import Access
from meneur.web.language import language_of, wording_of
from meneur.web.members import standing_of
from meneur.web.pages.shared.viewers import AsViewer
from meneur.web.presenters.rendering import part
from meneur.web.presenters.shared.keepsake import keepsake
from meneur.web.presenters.shared.show import Show, ending_digest, show_of
from meneur.web.responses import download, page

router = APIRouter(prefix="/results")


@router.get("")
async def show_results(request: Request, access: AsViewer) -> Response:
    def look(evening: Evening) -> tuple[Show, int | None, bool]:
        seen = evening.phone(access.actor).me if access.link.kind == "player" else None
        return (
            show_of(evening, language_of(request)),
            seen.id if seen else None,
            _has_moved_on(access, evening),
        )

    if access.site.only_desk and access.link.kind == "gm":  # the organiser's have the next game and the files
        return RedirectResponse(f"{access.site.only_desk}/games/{access.game_id}/results", 303)
    show, me, has_moved_on = await access.read(look)
    if has_moved_on:
        return RedirectResponse(access.path, 303)
    narrator = show.narrator
    return page(
        request,
        "results/page.html",
        t=narrator.wording,
        live=f"{access.path}/results/live?shown={show.digest}",
        onward=part("onward", ""),
        path=access.path,
        viewer=access.link.kind,
        me=me,
        line=await season_access.own_line(access) if me is not None else None,
        show=show,
        desk=access.site.path(access.link),
        standing=await standing_of(access) if access.link.kind == "organiser" else None,
        no_scenario=await _scenario_obstacle(access, narrator) if access.link.kind == "organiser" else None,
    )


@router.get("/story")
async def download_story(request: Request, access: AsViewer) -> Response:
    story = await access.read(lambda evening: keepsake(evening, wording_of(request)))
    return download(story.encode(), f"meneur-{access.game_id[:6]}.html", "text/html")


@live.updates(router, "/live")
async def follow_results(access: AsViewer, shown: str | None = None) -> live.Source:
    """The page leaves if the end that it has `shown` is taken back, or for its viewer's next game."""
    way_out = Markup('<a data-goto href="{}" hidden></a>').format(access.path)

    def feed(evening: Evening) -> dict[str, Markup]:
        holds = evening.screen().stage == "over" and shown in (None, ending_digest(evening))
        leaves = not holds or _has_moved_on(access, evening)
        return {"onward": part("onward", way_out if leaves else "")}

    return live.Source(access, feed)


def _has_moved_on(access: Access, evening: Evening) -> bool:
    return access.link.kind in ("player", "public") and evening.screen().followed_by is not None


async def _scenario_obstacle(access: Access, narrator: Narrator) -> str | None:
    try:
        await asyncio.to_thread(await access.read(lambda evening: evening.scenario_writer(access.actor)))
    except Illegal as refusal:
        return narrator.refusal(refusal)
    return None
