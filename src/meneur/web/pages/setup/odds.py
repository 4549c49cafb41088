"""The balance gauge. The page asks for it again and again, and each answer rests on more games."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from meneur.web import gauge
from meneur.web.access import AsOrganiser
from meneur.web.language import wording_of
from meneur.web.presenters.setup import odds

router = APIRouter(prefix="/odds")


@router.get("")
async def sharpened(request: Request, access: AsOrganiser, village: int = 0) -> Response:
    tally, is_final = await gauge.sharpened(request, access)
    return HTMLResponse(odds.parts(wording_of(request), tally, village, is_final=is_final))


@router.post("/fairer")
async def make_fairer(request: Request, access: AsOrganiser) -> Response:
    swaps = await gauge.made_fairer(request, access)
    draft = await access.read(lambda evening: evening.draft(access.actor))
    return JSONResponse(
        {"message": odds.swaps_told(wording_of(request), draft, swaps), "changed": bool(swaps)}
    )
