"""The desk: all of one organiser's games."""

from contextlib import suppress
from datetime import UTC, datetime

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Refusal
from meneur.evening import rehearsal
from meneur.evening.saved import HouseRules, Roster, Saved
from meneur.storage import NoSuchGame
from meneur.web import forms
from meneur.web.access import AtDesk, Desk
from meneur.web.language import wording_of
from meneur.web.rendering import page
from meneur.web.site import Site, gm_link

router = APIRouter(prefix="/o/{link}")

_NEWS = ("erased", "all_erased", "reissued")


@router.get("")
async def show_desk(request: Request, desk: AtDesk) -> Response:
    return await desk_page(request, desk)


async def desk_page(request: Request, desk: Desk, refusal: Refusal | None = None) -> Response:
    games = await desk.site.host.games(desk.owner)
    news = request.query_params.get("done")
    return page(
        request,
        "organiser/desk.html",
        status=422 if refusal else 200,
        path=desk.path,
        url=desk.site.url(request, desk.link),
        is_public=desk.site.config.public,
        current=[game for game in games if game.summary.stage != "over"],
        past=[game for game in games if game.summary.stage == "over"],
        moment=lambda at: datetime.fromtimestamp(at, UTC),
        turnouts=rehearsal.TURNOUTS,
        news=news if news in _NEWS else None,
        fault=wording_of(request).refusal(refusal) if refusal else None,
    )


@router.post("/games")
async def new_game(desk: AtDesk) -> Response:
    game = await desk.site.new_game(desk.owner)
    return RedirectResponse(f"{desk.game(game).path}/setup", 303)


@router.post("/rehearsals")
async def new_rehearsal(request: Request, desk: AtDesk) -> Response:
    players = forms.number(await request.form(), "players") or 0
    return RedirectResponse(await open_rehearsal(desk.site, desk.owner, players), 303)


async def open_rehearsal(site: Site, owner: str, players: int) -> str:
    """Deals a rehearsal, and gives the path of its console."""
    game = await site.new_game(owner, lambda evening: rehearsal.rehearse(evening, players))
    return site.path(await site.host.read(game, lambda e: gm_link(e, rehearsal.own_village(e))))


@router.post("/games/{game}/erase")
async def erase_game(game: str, desk: AtDesk) -> Response:
    with suppress(NoSuchGame):  # a double tap
        await desk.erase(game)
    return RedirectResponse(f"{desk.path}?done=erased", 303)


@router.post("/erase")
async def erase_everything(desk: AtDesk) -> Response:
    host = desk.site.host
    for game in await host.games(desk.owner):
        await host.erase(game.id)
    for shelf in (Saved(host.store, desk.owner, Roster), Saved(host.store, desk.owner, HouseRules)):
        for name in await shelf.names():
            await shelf.remove(name)
    return RedirectResponse(f"{desk.path}?done=all_erased", 303)


@router.post("/reissue")
async def reissue_link(desk: AtDesk) -> Response:
    link = await desk.site.reissue_organiser_link(desk.owner)
    return RedirectResponse(f"{desk.site.path(link)}?done=reissued", 303)
