"""The address at which phones are told to find this computer, and whether any has."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address

from meneur.engine.model.errors import Illegal
from meneur.hosting.store import Store

_CHOICE = ("", "network", "address")  # its place on the shelf


@dataclass(frozen=True, slots=True)
class Address:
    ip: str
    adapter: str


@dataclass(frozen=True, slots=True)
class Network:
    """What an organiser is told."""

    url: str  # what links and QR codes start with
    addresses: Sequence[Address]  # those that he may choose, the likeliest first
    chosen: str | None  # which the computer may not have at the moment
    arrivals: int  # how often another device has opened /reach


class Reach:
    """It has no addresses on a server whose address is settled by its flags."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.port = 0
        self.addresses: Sequence[Address] = ()
        self.chosen: str | None = None
        self.arrivals = 0

    @property
    def url(self) -> str | None:
        ips = [address.ip for address in self.addresses]
        return url_of(self.chosen if self.chosen in ips else ips[0], self.port) if ips else None

    async def recall(self) -> None:
        """The choice outlasts a restart, as the links made with it must."""
        kept = await asyncio.to_thread(self._store.shelf.get, *_CHOICE)
        self.chosen = kept.decode() if kept else None

    async def choose(self, ip: str | None) -> None:
        """None leaves it to Meneur."""
        if ip is not None and ip not in (address.ip for address in self.addresses):
            raise Illegal("network.error.no_such_address")
        await asyncio.to_thread(self._store.shelf.put, *_CHOICE, (ip or "").encode())
        self.chosen = ip


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ip_address(host).version == 6 else f"http://{host}:{port}"
