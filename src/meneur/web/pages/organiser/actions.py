"""What the buttons of the overview do."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Illegal, Invalid, Stale
from meneur.evening import beats, organising, rehearsal, seats
from meneur.evening.evening import Evening
from meneur.web import forms
from meneur.web.access import Access, AsOrganiser
from meneur.web.pages.organiser.desk import open_rehearsal
from meneur.web.site import gm_link, public_link

router = APIRouter(prefix="/o/{link}/games/{game}")


async def _act(request: Request, access: Access, action: Callable[[Evening], object]) -> Response:
    await access.act(action)
    return forms.done(request, access.path)


@router.post("/stop")
async def stop(request: Request, access: AsOrganiser) -> Response:
    return await _act(request, access, organising.stop)


@router.post("/rewind")
async def rewind(request: Request, access: AsOrganiser) -> Response:
    token = forms.text(await request.form(), "token")
    return await _act(request, access, lambda evening: organising.rewind(evening, token))


@router.post("/options")
async def change_options(request: Request, access: AsOrganiser) -> Response:
    form = await request.form()
    sent: dict[str, Any] = {name: name in form for name in ("phone_days", "phone_nights", "chat")}
    for name in ("debate_seconds", "call_seconds", "patience_seconds"):
        if (seconds := forms.number(form, name)) is not None:
            sent[name] = seconds
    if silence := forms.text(form, "silence"):
        if silence not in ("pass", "lot"):
            raise Invalid("web.error.malformed", where="silence")
        sent["silence"] = silence
    return await _act(request, access, lambda e: organising.change_options(e, replace(e.options, **sent)))


@router.post("/again")
async def play_again(access: AsOrganiser) -> Response:
    # Phones follow at once, which would empty a game that is still being played.
    await access.read(lambda evening: evening.game.reveal())
    draft = await access.read(lambda evening: evening.draft)
    # Through the set-up, real names could be dealt into villages that bots still run.
    if draft.options.rehearsal and len(draft.names) in rehearsal.TURNOUTS:
        return RedirectResponse(await open_rehearsal(access.site, access.link.scope, len(draft.names)), 303)
    sequel = await access.site.play_again(access.game_id)
    return RedirectResponse(f"{Access(access.site, access.link, sequel).path}/setup/rules", 303)


@router.post("/reissue")
async def reissue(request: Request, access: AsOrganiser) -> Response:
    def holders(evening: Evening) -> list[str]:
        consoles = [gm_link(evening, village) for village in range(len(evening.village_names))]
        return [link.holder for link in (public_link(evening), *consoles)]

    holder = forms.text(await request.form(), "holder")
    if holder not in await access.read(holders):
        raise Illegal("error.no_such_village")
    await access.site.reissue(access.game_id, holder)
    return forms.done(request, access.path)


@router.post("/villages/{village}/hurry")
async def hurry(request: Request, village: int, access: AsOrganiser) -> Response:
    def end_the_wait(evening: Evening) -> None:
        if evening.game.question(village) is None:
            raise Stale("error.village_ended")
        beats.hurry(evening, village)

    return await _act(request, access, end_the_wait)


@router.post("/phones/{phone}/approve")
async def approve(request: Request, phone: str, access: AsOrganiser) -> Response:
    return await _act(request, access, lambda evening: seats.approve(evening, phone))


@router.post("/phones/{phone}/dismiss")
async def dismiss(request: Request, phone: str, access: AsOrganiser) -> Response:
    return await _act(request, access, lambda evening: seats.dismiss(evening, phone))


@router.post("/bots")
async def fill_with_bots(request: Request, access: AsOrganiser) -> Response:
    return await _act(request, access, seats.fill_with_bots)


@router.post("/seats/{player}/bot")
async def set_bot(request: Request, player: int, access: AsOrganiser) -> Response:
    plays = forms.text(await request.form(), "plays") == "1"
    return await _act(request, access, lambda evening: seats.set_bot(evening, player, plays))


@router.post("/seats/{player}/link")
async def issue_personal_link(player: int, access: AsOrganiser) -> Response:
    phone = await access.act(lambda evening: seats.issue(evening, player))
    return RedirectResponse(f"{access.path}/phones/{phone}", 303)
