"""uvicorn, set up for phones that sleep and for an organiser who presses Ctrl-C."""

import asyncio
import gc
import socket
from collections.abc import Sequence
from ipaddress import ip_network
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from meneur.web.middleware.limits import MOST_MESSAGE_BYTES


class Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, trusted_proxies: Sequence[str] = ()) -> None:
        config = uvicorn.Config(
            app,
            ws_max_size=MOST_MESSAGE_BYTES,
            ws_per_message_deflate=False,  # it would cost time and memory again for each viewer
            ws_ping_interval=45,  # within a proxy's minute. Pages send their own pings.
            forwarded_allow_ips=[*trusted_proxies, *_as_ipv6(trusted_proxies)],
            log_config=None,
            access_log=False,  # it would print links
            server_header=False,
            timeout_keep_alive=75,  # longer than a proxy's, which must be the one to hang up
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self.listening = asyncio.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # With thousands of connections, any collection stops every game. Play leaves few cycles to collect.
        gc.freeze()
        gc.set_threshold(200_000, 1, 1)
        self.listening.set()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn's own would raise the signal again, before the database is closed."""
        self.should_exit = True


def _as_ipv6(proxies: Sequence[str]) -> list[str]:
    """A socket that takes both families sees 127.0.0.1 as ::ffff:127.0.0.1."""
    networks = (ip_network(proxy) for proxy in proxies)
    return [f"::ffff:{net.network_address}/{96 + net.prefixlen}" for net in networks if net.version == 4]
