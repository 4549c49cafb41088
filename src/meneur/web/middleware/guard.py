"""What keeps other sites out: the headers of every response, and a check of where each action comes from."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from meneur.engine.model.errors import Refusal
from meneur.web.site import site_of

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    # Not "no-referrer", under which browsers send forms with the origin "null".
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class OtherSite(Refusal):
    """A browser sent this on behalf of a page that is not ours."""


class SafeHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)


class SameOrigin:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and scope.get("method") not in ("GET", "HEAD"):
            connection = HTTPConnection(scope)
            if not _is_ours(connection.headers, site_of(connection).config.base_url):
                raise OtherSite("limits.error.other_site")
        await self._app(scope, receive, send)


def _is_ours(headers: Headers, base_url: str | None) -> bool:
    """Browsers send Sec-Fetch-Site to HTTPS and loopback only, and Origin anywhere. Scripts send neither."""
    if fetched_by := headers.get("sec-fetch-site"):
        return fetched_by in ("same-origin", "none")
    host = headers.get("host", "").lower()
    return headers.get("origin") in (None, base_url, f"http://{host}", f"https://{host}")
