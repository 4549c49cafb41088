"""How a phone finds its seat again: after its tab was closed, and in the next game."""

from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response

from meneur.evening.actors import Forbidden
from meneur.storage import NoSuchGame
from meneur.web.access import Access
from meneur.web.links import player_link
from meneur.web.site import site_of

COOKIE = "phone"
_A_WEEK = 7 * 24 * 3600


async def latest(access: Access) -> Access:
    """The last game that this phone has been taken along to."""
    sequel = await access.read(lambda evening: evening.screen().followed_by)
    with suppress(Forbidden, NoSuchGame):
        if sequel:
            return await latest(Access(access.site, player_link(sequel, access.link.subject), sequel))
    return access


def remember(request: Request, response: Response, access: Access) -> Response:
    is_https = access.site.base_url(request).startswith("https:")
    link = access.site.keyring.sign(access.link)
    response.set_cookie(COOKIE, link, _A_WEEK, path="/s/", secure=is_https, httponly=True, samesite="lax")
    return response


async def remembered(request: Request, game_id: str) -> Access | None:
    """This browser's phone in that game, if it has one that still works."""
    site = site_of(request)
    with suppress(Forbidden, NoSuchGame):
        link = site.keyring.verify(request.cookies.get(COOKIE, ""))
        if link.kind == "player":
            access = await latest(Access(site, link, link.scope))
            return access if access.game_id == game_id else None
    return None
