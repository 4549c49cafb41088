"""The address that links and QR codes hold."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from meneur.web.access import AtDesk
from meneur.web.api.bodies import Body, Word
from meneur.web.api.replies import NEEDS_LINK, reply
from meneur.web.reach import Network

router = APIRouter(prefix="/network", tags=["organiser"], dependencies=NEEDS_LINK)


class ChosenAddress(Body):
    ip: Word | None


@router.get("", response_model=Network)
async def show_network(request: Request, desk: AtDesk) -> Response:
    """The address in use, this computer's others, and how often another device has opened `/reach`."""
    return reply(desk.network(request))


@router.put("", status_code=204)
async def choose_address(desk: AtDesk, body: ChosenAddress) -> None:
    """One of `addresses`, or null for the likeliest."""
    await desk.choose_address(body.ip)
