"""Following the same people to their next game."""

from contextlib import suppress

from meneur.storage import NoSuchGame
from meneur.text import Narrator
from meneur.web.access import Access
from meneur.web.pages.screen.painter import html
from meneur.web.site import public_link


async def next_game(access: Access) -> Access | None:
    """The public way into the game that the same people have gone on to."""
    if sequel := await access.read(lambda evening: evening.followed_by):
        with suppress(NoSuchGame):
            link = await access.site.host.read(sequel, public_link)
            # A link that was issued again there must not be had through this one.
            return None if link.generation else Access(access.site, link, sequel)
    return None


def draw_onward(narrator: Narrator, is_followed: bool) -> str:
    """Has the browser ask for its page again, and so be sent on to the next game."""
    return html(narrator, "screen/onward.html") if is_followed else ""
