"""One running server: its games, its key, and the links that follow from them."""

import asyncio
import re
from collections.abc import Callable, Sequence

from starlette.requests import HTTPConnection

from meneur.engine.model.errors import Refusal
from meneur.evening import facts, organising
from meneur.evening.evening import Evening
from meneur.evening.host import Host
from meneur.web.config import Config
from meneur.web.links import Keyring, Link
from meneur.web.quotas import LOCAL_ORGANISER as LOCAL_ORGANISER
from meneur.web.quotas import Quotas

_SERVER = ""  # as the owner of what is on the shelf for nobody in particular


class WrongCode(Refusal):
    """No game has this join code."""


class Site:
    def __init__(self, host: Host, config: Config) -> None:
        self.host = host
        self.config = config
        self.keyring = Keyring(config.key)
        self.contacts: dict[tuple[str, int], float] = {}  # each console's last ping, by game and village
        self.quotas = Quotas(host, config)

    def path(self, link: Link) -> str:
        return f"{link.page}/{self.keyring.sign(link)}"

    def url(self, connection: HTTPConnection, link: Link) -> str:
        """For another device to open, as a QR code does."""
        return self.base_url(connection) + self.path(link)

    def base_url(self, connection: HTTPConnection) -> str:
        scheme = "https" if connection.url.scheme in ("https", "wss") else "http"
        return self.config.base_url or f"{scheme}://{connection.url.netloc}"

    async def organiser_link(self, owner: str = LOCAL_ORGANISER) -> Link:
        kept = await asyncio.to_thread(self.host.store.shelf.get, owner, "link", "generation")
        return Link("organiser", owner, generation=int(kept or 0))

    async def reissue_organiser_link(self, owner: str) -> Link:
        self.quotas.admit_creation(owner)
        generation = (await self.organiser_link(owner)).generation + 1
        await asyncio.to_thread(self.host.store.shelf.put, owner, "link", "generation", b"%d" % generation)
        return await self.organiser_link(owner)

    async def new_game(
        self, owner: str, prepare: Callable[[Evening], object] | None = None, past: Sequence[facts.Fact] = ()
    ) -> str:
        await self.quotas.admit_game(owner)
        game_id = await self.host.create(owner, prepare, past)
        await self._file_code(game_id)
        return game_id

    async def play_again(self, game_id: str) -> str:
        """The next game of the same people. Asked twice, it is the same one, for as long as that is kept."""
        owner, followed_by, past = await self.host.read(
            game_id, lambda evening: (evening.opened.owner, evening.followed_by, organising.sequel(evening))
        )
        if followed_by and await self._exists(followed_by):
            return followed_by
        sequel = await self.new_game(owner, past=past)
        await self.host.act(game_id, lambda evening: evening.record(facts.Followed(sequel)))
        return sequel

    async def reissue(self, game_id: str, holder: str) -> None:
        await self.host.act(game_id, lambda evening: organising.reissue(evening, holder))
        if holder == "public":
            await self._file_code(game_id)

    async def link_of_code(self, typed: str) -> Link:
        """A caller who has guessed too often is refused the right code too, or he could go on guessing."""
        self.quotas.wrong_codes.check()
        if link := await self._look_up(re.sub(r"[\s-]", "", typed).upper()):
            self.quotas.wrong_codes.check()  # again, for guesses that were sent together
            return link
        self.quotas.wrong_codes.spend()
        raise WrongCode("web.error.wrong_code")

    async def _look_up(self, code: str) -> Link | None:
        filed = await asyncio.to_thread(
            self.host.store.shelf.get, _SERVER, "code", self.keyring.index_of(code)
        )
        if filed and await self._exists(filed.decode()):
            link = await self.host.read(filed.decode(), public_link)
            if self.keyring.code(link) == code:
                return link
        return None

    async def _exists(self, game_id: str) -> bool:
        return await asyncio.to_thread(self.host.store.info, game_id) is not None

    async def _file_code(self, game_id: str) -> None:
        index = self.keyring.index_of(self.keyring.code(await self.host.read(game_id, public_link)))
        if not await asyncio.to_thread(self.host.store.shelf.add, _SERVER, "code", index, game_id.encode()):
            await self.reissue(game_id, "public")  # another game has that code


def gm_link(evening: Evening, village: int) -> Link:
    return Link("gm", evening.id, str(village), evening.generations.get(f"gm{village}", 0))


def public_link(evening: Evening) -> Link:
    return Link("public", evening.id, generation=evening.generations.get("public", 0))


def player_link(game_id: str, phone_id: str) -> Link:
    return Link("player", game_id, phone_id)


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
