"""This computer's addresses on its networks. Nothing here connects."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import psutil

from meneur.web.reach import Address

# Routers hand out the first most often. Docker and WSL take the last for themselves.
_PRIVATE = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Adapters that no phone is on: short names on Linux and macOS, descriptions on Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|u?tun|tap|wg|zt|ppp|ipsec|feth|bridge|awdl)"
    r"|virtual|vmware|hyper-v|vpn|tailscale|wireguard|wintun|zerotier|hamachi|nordlynx|anyconnect|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11", re.IGNORECASE)
# What a computer calls itself when it shares its connection: Windows, NetworkManager, and macOS on a bridge.
_HOTSPOT = re.compile(r".* (192\.168\.137\.1|10\.42\.\d+\.1)|bridge\d+ 192\.168\.2\.1")


def local_addresses() -> list[Address]:
    """IPv4 only, and the one that phones most likely reach first."""
    try:
        adapters, unplugged = ifaddr.get_adapters(), _unplugged()
    except OSError:
        return []
    found = {
        entry.ip: Address(entry.ip, adapter.nice_name)
        for adapter in adapters
        for entry in adapter.ips
        if isinstance(entry.ip, str) and _is_usable(IPv4Address(entry.ip)) and entry.ip not in unplugged
    }
    return sorted(found.values(), key=_rank)


def _unplugged() -> set[str]:
    """An adapter can keep its address after it has left a network, and ifaddr does not say which have."""
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    entries = [(name, entry.address) for name, own in psutil.net_if_addrs().items() for entry in own]
    return {ip for name, ip in entries if name in down} - {ip for name, ip in entries if name not in down}


def _is_usable(ip: IPv4Address) -> bool:
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _rank(address: Address) -> tuple[bool, bool, bool, bool, int]:
    adapter, ip = address.adapter, IPv4Address(address.ip)
    block = next((rank for rank, block in enumerate(_PRIVATE) if ip in block), len(_PRIVATE))
    return (
        not _HOTSPOT.fullmatch(f"{adapter} {ip}"),
        bool(_VIRTUAL.search(adapter)),
        block == len(_PRIVATE),
        not _WIRELESS.search(adapter),
        block,
    )
