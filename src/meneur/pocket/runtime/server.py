"""Stands in for the HTTP server: a page's requests and sockets arrive as messages, and go on as ASGI."""

import asyncio
import json
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Scope

from meneur.pocket.runtime.rebasing import framed, rebased

Tell = Callable[[dict[str, object]], None]


class Connection:
    """A request or a socket. `tell` hears `{status, headers, body}`, or any `{text}` and then `{code}`."""

    def __init__(self, app: ASGIApp, root: str, scope: Scope, first: Message, tell: Tell) -> None:
        self._root, self._tell = root, tell
        self._kind = scope["type"]
        self._inbox: asyncio.Queue[Message] = asyncio.Queue()
        self._inbox.put_nowait(first)
        self._head: Message = {}
        self._body = b""
        self.served = asyncio.ensure_future(app(scope, self._inbox.get, self._send))

    def hear(self, text: str) -> None:
        self._inbox.put_nowait({"type": "websocket.receive", "text": text})

    def hang_up(self) -> None:
        self._inbox.put_nowait({"type": f"{self._kind}.disconnect", "code": 1001})

    async def _send(self, message: Message) -> None:
        match message["type"]:
            case "http.response.start":
                self._head = message
            case "http.response.body":
                self._body += message.get("body", b"")
                if not message.get("more_body"):
                    self._tell(self._response())
            case "websocket.send":
                self._tell({"text": rebased(message["text"], self._root)})
            case "websocket.close":
                self._tell({"code": message.get("code", 1000)})
                self.hang_up()  # the application waits to hear that the socket is gone

    def _response(self) -> dict[str, object]:
        headers, body = MutableHeaders(scope=self._head), self._body
        del headers["content-length"]
        if headers.get("content-type", "").startswith("text/html") and "content-disposition" not in headers:
            body = framed(body.decode(), self._root).encode()
        return {"status": self._head["status"], "headers": dict(headers), "body": body}


class Server:
    def __init__(self, app: ASGIApp, address: str) -> None:
        """`address` is where the pages are, such as https://club.example/meneur/app/."""
        self._app, self._address = app, urlsplit(address)

    def connect(self, head: str, body: Any, tell: Tell) -> Connection:
        """`head` is the JSON of `{method, path, headers}`. A socket has no method."""
        request = json.loads(head)
        path, _, query = request["path"].partition("?")
        headers = {**request["headers"], "host": self._address.netloc}
        scope = {
            "type": "websocket",
            "scheme": self._address.scheme,
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
        first: Message = {"type": "websocket.connect"}
        if "method" in request:
            scope |= {"type": "http", "method": request["method"], "http_version": "1.1"}
            first = {"type": "http.request", "body": body.to_bytes()}
        return Connection(self._app, self._address.path, scope, first, tell)
