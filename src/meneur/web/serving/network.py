"""The port that the server listens on, and the addresses at which it is reached. Nothing here connects."""

import errno
import re
import socket
import sys
from ipaddress import IPv4Address, IPv4Network, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from meneur.engine.model.errors import Refusal

# Routers hand out the first most often. Docker and WSL take the last for themselves.
_PRIVATE = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Adapters that no phone is on: short names on Linux and macOS, descriptions on Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|u?tun|tap|wg|zt|ppp|ipsec|feth|bridge|awdl)"
    r"|virtual|vmware|hyper-v|vpn|tailscale|wireguard|wintun|zerotier|hamachi|nordlynx|anyconnect|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11", re.IGNORECASE)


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


def local_addresses() -> list[str]:
    """This computer's IPv4 addresses, the one that phones most likely reach first."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    found = [
        (adapter.nice_name, IPv4Address(entry.ip))
        for adapter in adapters
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    usable = [
        (name, ip) for name, ip in found if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)
    ]
    return list(dict.fromkeys(str(ip) for _, ip in sorted(usable, key=lambda entry: _rank(*entry))))


def _rank(adapter: str, address: IPv4Address) -> tuple[bool, bool, bool, int]:
    block = next((rank for rank, block in enumerate(_PRIVATE) if address in block), len(_PRIVATE))
    return bool(_VIRTUAL.search(adapter)), block == len(_PRIVATE), not _WIRELESS.search(adapter), block


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ip_address(host).version == 6 else f"http://{host}:{port}"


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
