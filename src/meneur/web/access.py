"""The only way from a request to a game. The link is checked at every look, so revoking it acts at once."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends
from starlette.requests import HTTPConnection

from meneur.engine.model.errors import Refusal
from meneur.engine.views import PublicView
from meneur.evening.evening import Evening
from meneur.storage import NoSuchGame
from meneur.web.links import Forbidden, Kind, Link
from meneur.web.site import Site, site_of

T = TypeVar("T")


class InGame(Exception):
    """The cause given to a refusal that arose in a game, so that it can be worded with that game's names."""

    def __init__(self, view: PublicView) -> None:
        super().__init__()
        self.view = view


@dataclass(frozen=True, slots=True)
class Access:
    """One viewer's way into one game."""

    site: Site
    link: Link
    game_id: str

    @property
    def path(self) -> str:
        """The viewer's own page."""
        page = self.site.path(self.link)
        return f"{page}/games/{self.game_id}" if self.link.kind == "organiser" else page

    @property
    def village(self) -> int:
        """A GM's."""
        return int(self.link.subject)

    @property
    def phone(self) -> str:
        """A player's."""
        return self.link.subject

    async def read(self, look: Callable[[Evening], T]) -> T:
        return await self.site.host.read(self.game_id, self._guarded(look))

    async def act(self, action: Callable[[Evening], T]) -> T:
        return await self.site.host.act(self.game_id, self._guarded(action))

    def follow(self, look: Callable[[Evening], T]) -> AsyncGenerator[T, None]:
        updates = self.site.host.follow(self.game_id, self._guarded(look))
        return self._while_at_desk(updates) if self.link.kind == "organiser" else updates

    async def _while_at_desk(self, updates: AsyncGenerator[T, None]) -> AsyncGenerator[T, None]:
        """An organiser's link is revoked in the store, which any process may have done, and not in a game."""
        async with aclosing(updates):
            async for seen in updates:
                await desk_of(self.site, self.link)
                yield seen

    def _guarded(self, function: Callable[[Evening], T]) -> Callable[[Evening], T]:
        def guarded(evening: Evening) -> T:
            if not self._is_admitted(evening):
                raise Forbidden
            try:
                return function(evening)
            except Refusal as error:
                if evening.started:
                    raise error from InGame(evening.game.public_view())
                raise

        return guarded

    def _is_admitted(self, evening: Evening) -> bool:
        link = self.link
        if link.kind == "organiser":
            return evening.opened.owner == link.scope
        if link.kind == "player":
            return self.phone in evening.phones and evening.phones[self.phone].state != "revoked"
        if link.kind == "gm" and not (evening.options.gm and self.village < len(evening.village_names)):
            return False
        return link.generation == evening.generations.get(link.holder, 0)


@dataclass(frozen=True, slots=True)
class Desk:
    """An organiser's way into all his games."""

    site: Site
    link: Link

    @property
    def owner(self) -> str:
        return self.link.scope

    @property
    def path(self) -> str:
        return self.site.path(self.link)

    def game(self, game_id: str) -> Access:
        if not (game_id.isascii() and game_id.isalnum()):
            raise Forbidden
        return Access(self.site, self.link, game_id)

    async def erase(self, game_id: str) -> None:
        """It never reads the game, which may be damaged."""
        info = await asyncio.to_thread(self.site.host.store.info, self.game(game_id).game_id)
        if info is None:
            raise NoSuchGame("storage.error.no_such_game")
        if info.owner != self.owner:
            raise Forbidden
        await self.site.host.erase(game_id)


def link_of(connection: HTTPConnection) -> Link:
    """A page has its link in its path; the API takes it as a bearer token."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    text = connection.path_params.get("link") or (token.strip() if scheme.lower() == "bearer" else "")
    return site_of(connection).keyring.verify(text)


async def desk_of(site: Site, link: Link) -> Desk:
    if link.kind != "organiser" or link != await site.organiser_link(link.scope):
        raise Forbidden
    return Desk(site, link)


async def _admitted(access: Access) -> Access:
    """Checked before the route runs, so that a revoked link gets one answer, whatever else was sent."""
    await access.read(lambda _: None)
    return access


async def _access(connection: HTTPConnection, kind: Kind) -> Access:
    link = link_of(connection)
    if link.kind != kind:
        raise Forbidden
    return await _admitted(Access(site_of(connection), link, link.scope))


async def _desk(connection: HTTPConnection) -> Desk:
    return await desk_of(site_of(connection), link_of(connection))


async def _organiser(game: str, desk: Annotated[Desk, Depends(_desk)]) -> Access:
    return await _admitted(desk.game(game))


async def _gm(connection: HTTPConnection) -> Access:
    return await _access(connection, "gm")


async def _public(connection: HTTPConnection) -> Access:
    return await _access(connection, "public")


async def _player(connection: HTTPConnection) -> Access:
    return await _access(connection, "player")


# What a route declares to be given its viewer's access.
AtDesk = Annotated[Desk, Depends(_desk)]
AsOrganiser = Annotated[Access, Depends(_organiser)]
AsGm = Annotated[Access, Depends(_gm)]
AsPublic = Annotated[Access, Depends(_public)]
AsPlayer = Annotated[Access, Depends(_player)]
