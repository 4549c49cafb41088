"""Files, in and out: a game's record, its scenario, and lists of names."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from meneur.evening import Opening
from meneur.setup.rosters import Listing, read_lines
from meneur.web.access import AsOrganiser, AtDesk
from meneur.web.api import seeing
from meneur.web.api.replies import NEEDS_LINK, Roster, RosterLine, View, reply

router = APIRouter(tags=["files"], dependencies=NEEDS_LINK)


def _holding(media_type: str, **schema: str) -> dict[str, Any]:
    return {"content": {media_type: {"schema": schema}}}


_RECORD = _holding("application/json", type="object")
_SCENARIO = _holding("application/yaml", type="object")
_ANY_FILE = _holding("application/octet-stream", type="string", format="binary")


@router.get("/games/{game}/record", responses={200: _RECORD})
async def export_record(access: AsOrganiser) -> Response:
    """It holds every secret, so a game with no GM must be over."""
    return Response(
        await access.read(lambda evening: evening.record(access.actor)), media_type="application/json"
    )


@router.get("/games/{game}/scenario", response_class=Response, responses={200: _SCENARIO})
async def export_scenario(access: AsOrganiser) -> Response:
    """For `meneur run`. Like a record, it holds every secret."""
    write = await access.read(lambda evening: evening.scenario_writer(access.actor))
    return Response(await asyncio.to_thread(write), media_type="application/yaml")


@router.post("/records", response_model=View, status_code=201, openapi_extra={"requestBody": _RECORD})
async def import_record(request: Request, desk: AtDesk) -> Response:
    """A new game, with new links, that stands where the recorded one did."""
    opening = await asyncio.to_thread(Opening.of_record, await request.body())
    return await seeing.shown(desk.game(await desk.site.new_game(desk.owner, opening)), 201)


@router.post("/rosters", response_model=Roster, openapi_extra={"requestBody": _ANY_FILE})
async def read_names(
    request: Request, _: AtDesk, column: Annotated[str | None, Query(max_length=200)] = None
) -> Response:
    """The names in a text, CSV, xlsx, xls or ODS file, and what became of each line. Nothing is kept."""
    lines = await asyncio.to_thread(read_lines, await request.body(), column=column)
    told = [RosterLine(line.text, line.name, line.why, line.under) for line in lines]
    return reply(Roster(*Listing.of(lines), told))
