"""The port that the server listens on, and the settings that say how it is reached."""

import errno
import re
import socket
import sys
from ipaddress import ip_network
from urllib.parse import urlsplit

from meneur.engine.model.errors import Refusal


def listen(host: str, port: int) -> socket.socket:
    """Port 0 is any that is free."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        if host == "0.0.0.0" and port:
            # macOS and Windows would let another program keep this one, and the browser would open that.
            socket.create_server(("127.0.0.1", port)).close()
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise Refusal("serve.error.busy_port", port=str(port), other=str(port % 65535 + 1)) from error
        if code == errno.EACCES:
            raise Refusal("serve.error.closed_port", port=str(port)) from error
        raise Refusal("serve.error.bad_host", host=host) from error
    # asyncio turns Nagle's delay off only for a socket that names its protocol: that is 40 ms an update.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def allow_open_files(wanted: int) -> None:
    """Each connection is an open file, and macOS allows 256 unless asked."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    while 0 <= soft < wanted:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return
        except (ValueError, OSError):
            wanted = wanted * 7 // 8


def checked_base_url(text: str) -> str:
    """As a browser would give it for an origin."""
    found = re.fullmatch(r"(https?://([a-z0-9._-]+|\[[0-9a-f:]+\]))(:[0-9]{1,5})?/?", text.strip().lower())
    try:
        if found:
            parts = urlsplit(found[0])
            usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
            return found[1] if usual else f"{found[1]}:{parts.port}"
    except ValueError:
        pass
    raise Refusal("serve.error.bad_base_url", url=text)


def checked_proxies(text: str) -> list[str]:
    """uvicorn would take a mistyped address for a name that never matches, and say nothing."""
    proxies = text.replace(",", " ").split()
    for proxy in proxies:
        try:
            ip_network(proxy)
        except ValueError:
            raise Refusal("serve.error.bad_proxy", proxy=proxy) from None
    return proxies
