"""Refusals, as a page for a browser and as JSON for a script."""

import logging
from contextlib import suppress

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from meneur.engine.model.errors import Invalid, Refusal
from meneur.evening.actors import Forbidden
from meneur.storage import NoSuchGame, StorageError
from meneur.text import Narrator, Wording
from meneur.web import live
from meneur.web.access import InGame
from meneur.web.forms import is_scripted
from meneur.web.language import wording_of
from meneur.web.middleware.guard import OtherSite
from meneur.web.middleware.limits import Full, TooLarge, TooSlow
from meneur.web.presenters.rendering import wording_in
from meneur.web.quotas import TooMany
from meneur.web.responses import page
from meneur.web.site import WrongCode, site_of

# The first that fits. Any other refusal is a 409: the request is sound, but the game is not there.
_STATUS: dict[type[Refusal], int] = {
    Forbidden: 403,
    OtherSite: 403,
    NoSuchGame: 404,
    WrongCode: 404,
    TooSlow: 408,
    TooLarge: 413,
    Invalid: 422,
    TooMany: 429,
    Full: 503,
    StorageError: 503,
}
CLOSED = (WebSocketDisconnect, RuntimeError, OSError)  # what sending to a closed WebSocket may raise

log = logging.getLogger(__name__)


def handle_errors(app: FastAPI) -> None:
    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _respond)


class LastResort:
    """Answers for the middleware within, and for faults, which Starlette would answer without our headers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        started = False

        async def send_and_note(message: Message) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            return await self._app(scope, receive, send_and_note)
        except (ClientDisconnect, WebSocketDisconnect):
            return None
        except Exception as error:
            if started:
                raise
            if not isinstance(error, Refusal):
                log.exception("A request failed")
            if scope["type"] == "http":
                return await (await _respond(Request(scope), error))(scope, receive, send)
            await _respond(WebSocket(scope, receive, send), error)
            return None


async def _respond(request: Request | WebSocket, error: Exception) -> Response:
    if isinstance(request, WebSocket):
        with suppress(*CLOSED):
            if request.application_state is WebSocketState.CONNECTING:
                await request.accept()  # a browser is told nothing of a refused handshake
            await request.close(closing_code(error))
        return None  # type: ignore[return-value]
    status, refusal = _as_refusal(error)
    if isinstance(refusal, StorageError) and status == 503:
        log.error("%s", wording_in("en").refusal(refusal))
        if site_of(request).config.public and "where" in refusal.values:
            # Its place and its remedy are not a visitor's business.
            refusal = Refusal("limits.error.database")
    headers = error.headers if isinstance(error, HTTPException) else None
    message = sentence(wording_of(request), refusal)
    if is_scripted(request):
        return JSONResponse({"error": refusal.key, "message": message}, status, headers)
    may_reload = request.method == "GET"
    may_return = may_reload and status == 403 and request.url.path.startswith("/p/")
    response = page(
        request, "error.html", status=status, message=message, may_reload=may_reload, may_return=may_return
    )
    response.headers.update(headers or {})
    return response


def closing_code(error: Exception) -> int:
    """What tells a WebSocket whether to try again."""
    return live.TRY_LATER if _as_refusal(error)[0] >= 500 else live.GONE


def sentence(wording: Wording, refusal: Refusal) -> str:
    """With players' names for their ids, if the refusal came from within a game."""
    view = refusal.__cause__.view if isinstance(refusal.__cause__, InGame) else None
    return (Narrator.of(wording, view) if view else Narrator(wording, {}, (), "classic")).refusal(refusal)


def _as_refusal(error: Exception) -> tuple[int, Refusal]:
    match error:
        case Refusal():
            return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 409), error
        case RequestValidationError():
            first = error.errors()[0]
            where = ".".join(str(step) for step in first["loc"])[:80]
            return 422, Invalid("web.error.malformed", where=where)
        case HTTPException(__cause__=Refusal() as cause):  # FastAPI wraps what stops it reading a body
            return _as_refusal(cause)
        case HTTPException(__context__=MultiPartException(message=why)) if "maximum" in why.lower():
            return 413, TooLarge("limits.error.large_form")
        case HTTPException(status_code=404):
            return 404, Refusal("web.error.not_found")
        case HTTPException():
            return error.status_code, Refusal("web.error.bad_request")
        case _:
            return 500, Refusal("web.error.fault")
