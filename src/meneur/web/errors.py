"""Refusals, as a page for a browser and as JSON for a script."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.websockets import WebSocket, WebSocketState

from meneur.engine.model.errors import Invalid, Refusal
from meneur.storage import NoSuchGame, StorageError
from meneur.text import Narrator, Wording
from meneur.web import live
from meneur.web.access import InGame
from meneur.web.forms import is_scripted
from meneur.web.language import wording_of
from meneur.web.links import Forbidden
from meneur.web.rendering import page
from meneur.web.site import WrongCode

# The first that fits. Any other refusal is a 409: the request is sound, but the game is not there.
_STATUS = ((Forbidden, 403), (NoSuchGame, 404), (WrongCode, 404), (StorageError, 503), (Invalid, 422))


def handle_errors(app: FastAPI) -> None:
    for kind in (Refusal, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _respond)


async def _respond(request: Request | WebSocket, error: Exception) -> Response:
    status, refusal = _as_refusal(error)
    if isinstance(request, WebSocket):
        if request.application_state is WebSocketState.CONNECTING:
            await request.accept()  # a browser is told nothing of a refused handshake
        await live.refuse(request, refusal)
        return None  # type: ignore[return-value]
    headers = error.headers if isinstance(error, HTTPException) else None
    message = sentence(wording_of(request), refusal)
    if is_scripted(request):
        return JSONResponse({"error": refusal.key, "message": message}, status, headers)
    response = page(request, "error.html", status=status, message=message)
    response.headers.update(headers or {})
    return response


def sentence(wording: Wording, refusal: Refusal) -> str:
    """With players' names for their ids, if the refusal came from within a game."""
    view = refusal.__cause__.view if isinstance(refusal.__cause__, InGame) else None
    return (Narrator.of(wording, view) if view else Narrator(wording, {}, (), "classic")).refusal(refusal)


def _as_refusal(error: Exception) -> tuple[int, Refusal]:
    match error:
        case Refusal():
            return next((status for kind, status in _STATUS if isinstance(error, kind)), 409), error
        case RequestValidationError():
            first = error.errors()[0]
            where = ".".join(str(step) for step in first["loc"])[:80]
            return 422, Invalid("web.error.malformed", where=where)
        case HTTPException(status_code=404):
            return 404, Refusal("web.error.not_found")
        case HTTPException():
            return error.status_code, Refusal("web.error.bad_request")
        case _:
            return 500, Refusal("web.error.fault")
