"""How a phone finds its seat again: after its tab was closed, and in the next game."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from meneur.evening import Evening
from meneur.evening.actors import Forbidden
from meneur.storage import NoSuchGame
from meneur.web.access import Access
from meneur.web.links import player_link
from meneur.web.site import site_of

COOKIE = "phone"
_A_WEEK = 7 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Holder:
    name: str
    path: str  # his own page


async def latest(access: Access) -> Access:
    """The last game that this phone has been taken along to."""
    sequel = await access.read(lambda evening: evening.screen().followed_by)
    with suppress(Forbidden, NoSuchGame):
        if sequel:
            return await latest(Access(access.site, player_link(sequel, access.link.subject), sequel))
    return access


def remember(request: Request, response: Response, access: Access) -> Response:
    """One cookie for each seat, so that lending a phone does not cost its owner hers."""
    is_https = access.site.base_url(request).startswith("https:")
    name, link = f"{COOKIE}-{access.link.subject}", access.site.keyring.sign(access.link)
    response.set_cookie(name, link, _A_WEEK, path="/s/", secure=is_https, httponly=True, samesite="lax")
    return response


async def remembered(request: Request, game_id: str) -> list[Holder]:
    """Those who have joined that game from this browser, and still have a place or a request."""
    site, found = site_of(request), {}
    for cookie in [value for name, value in request.cookies.items() if name.partition("-")[0] == COOKIE]:
        with suppress(Forbidden, NoSuchGame):
            link = site.keyring.verify(cookie)
            access = await latest(Access(site, link, link.scope)) if link.kind == "player" else None
            if access and access.game_id == game_id:
                seen = await access.read(partial(Evening.phone, actor=access.actor))
                if seen.state != "unseated":
                    found[access.path] = Holder(seen.name, access.path)
    return list(found.values())
