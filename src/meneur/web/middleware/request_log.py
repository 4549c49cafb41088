"""A line of the log for each request. It names the route, never the path, which may hold a link."""

import logging
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

log = logging.getLogger(__name__)


class RequestLog:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or not log.isEnabledFor(logging.INFO):
            return await self._app(scope, receive, send)
        began, status = time.perf_counter(), 101 if scope["type"] == "websocket" else None

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self._app(scope, receive, send_and_note)
        finally:
            fields = {
                "method": scope.get("method", "GET"),
                "route": _route(scope),
                "status": status,
                "ms": round((time.perf_counter() - began) * 1000, 1),
                "client": (scope.get("client") or (None,))[0],
            }
            log.info("request", extra={"fields": fields})


def _route(scope: Scope) -> str | None:
    """The path with its parameters' names for their values, or None if it led nowhere."""
    if "endpoint" not in scope:
        return None
    if scope["path"].startswith("/static/"):
        return "/static"
    names = {str(value): f"{{{name}}}" for name, value in scope["path_params"].items()}
    return "/".join(names.get(step, step) for step in scope["path"].split("/"))
