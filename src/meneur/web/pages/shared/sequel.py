"""Following the same people to their next game."""

from contextlib import suppress

from meneur.storage import NoSuchGame
from meneur.web.access import Access
from meneur.web.links import public_link


async def next_game(access: Access) -> Access | None:
    """The public way into the game that the same people have gone on to."""
    if sequel := await access.read(lambda evening: evening.screen().followed_by):
        with suppress(NoSuchGame):
            link = await access.site.evenings.read(sequel, public_link)
            # A link that was issued again there must not be had through this one.
            return None if link.generation else Access(access.site, link, sequel)
    return None
