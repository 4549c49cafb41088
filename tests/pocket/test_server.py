"""What stands in for the HTTP server."""

import asyncio
import json

from meneur.pocket.runtime.server import Server


def test_a_socket_that_the_application_closes_ends_without_the_page_hanging_up():
    heard, told = [], []

    async def application(scope, receive, send):
        heard.append(await receive())
        await send({"type": "websocket.close", "code": 4404})
        heard.append(await receive())

    async def connect():
        server = Server(application, "https://club.example/app/")
        connection = server.connect(json.dumps({"path": "/live", "headers": {}}), None, told.append)
        await asyncio.wait_for(connection.served, 10)

    asyncio.run(connect())
    assert told == [{"code": 4404}]
    assert [message["type"] for message in heard] == ["websocket.connect", "websocket.disconnect"]
