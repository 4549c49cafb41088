"""All that one viewer receives in the course of a game."""

import json
import re

from tests.support.inside import Route, routes

# Tokens of a task, digests of a part and ids: what matters is only when one of them changes.
RANDOM = re.compile(r"\b(?:[0-9a-f]{16}|[0-9a-f]{12})\b")
VIEW = Route("GET", "/api/v1/view")
ANSWER = Route("POST", "/api/v1/phone/answer")
CHAT = Route("POST", "/api/v1/phone/chat")


class Watcher:
    """Follows every WebSocket that his link opens, polls them too, and asks for every page and resource."""

    def __init__(self, app, link, **values):
        self.app, self.values = app, values
        self.kind, self.link = link.kind, app.site.keyring.sign(link)
        own = [route for route in routes() if route.is_api or route.path.startswith(f"{link.page}/{{link}}")]
        self.routes = [route for route in own if not route.path.endswith("openapi.json")]
        self.sockets, self.responses = {}, []
        self.polls, self._seen = {}, {}

    async def connect(self):
        for route in self.routes:
            if route.method == "WS":
                self.sockets[route] = await self.app.connect(route, self.link, self.values)

    async def close(self):
        for socket in self.sockets.values():
            await socket.close()

    async def send(self, route, **options):
        response = await self.app.send(route, self.link, self.values, **options)
        await self.app.settle()
        assert response.status_code < 500, route
        self.responses.append(f"{route} {response.status_code} {response.headers.raw}\n{response.text}")
        return response

    async def poll(self):
        """A poll must bring what its socket has brought. One that brings nothing is always the same."""
        for route, socket in self.sockets.items():
            if not all(isinstance(message, str) for message in socket.received):  # it has been closed
                continue
            route, seen = Route("GET", route.path), self._seen.get(route.path, "")
            response = await self.app.send(route, self.link, self.values, params={"seen": seen})
            update = response.json()
            if update["parts"]:
                self.polls.setdefault(route, []).append((response.headers.raw, response.text))
                self._seen[route.path] = update["seen"]
                assert _sum(text for _, text in self.polls[route]) == _sum(socket.received), route
            else:
                assert update == {"parts": {}, "seen": seen, "now": self.app.now}

    async def look_everywhere(self):
        for route in self.routes:
            if route.method == "GET":
                await self.send(route)

    async def pry(self):
        """A refusal could say as much as a page."""
        if self.kind == "player":
            await self.send(ANSWER, json={"token": "0", "answer": None})
            await self.send(CHAT, json={"channel": "pack", "text": "Hello?"})

    def transcript(self):
        """By channel, with each random token replaced by its rank."""
        channels = {"HTTP": self.responses} | {str(route): s.received for route, s in self.sockets.items()}
        channels |= {str(route): replies for route, replies in self.polls.items()}
        return {name: _ranked(messages) for name, messages in channels.items()}


def _sum(updates):
    parts = {name: value for update in updates for name, value in json.loads(update)["parts"].items()}
    return {name: value for name, value in parts.items() if value is not None}


def _ranked(messages):
    ranks = {}
    return [RANDOM.sub(lambda found: f"#{ranks.setdefault(found[0], len(ranks))}", str(m)) for m in messages]


def first_difference(one, other):
    """Of two transcripts, in few enough words to read. None if they are the same."""
    for channel, messages in one.items():
        for number, (mine, theirs) in enumerate(zip(messages, other[channel], strict=False)):
            if mine != theirs:
                at = next(
                    (at for at, pair in enumerate(zip(mine, theirs, strict=False)) if len(set(pair)) > 1), 0
                )
                around = slice(max(0, at - 150), at + 150)
                return f"{channel}, message {number} ({mine[:60]}):\n{mine[around]}\n{theirs[around]}"
        if len(messages) != len(other[channel]):
            return f"{channel}: {len(messages)} messages, against {len(other[channel])}"
    return None
