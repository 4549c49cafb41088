"""Twins that are scripted step by step, and watched by phones, the screen, the GM and the organiser."""

import asyncio

from meneur.evening.actions import gm, organiser
from meneur.evening.actors import Gm, Organiser
from meneur.evening.table import devices
from meneur.web.links import gm_link, player_link, public_link
from tests.secrecy.watching import Watcher, first_difference
from tests.support.inside import inside
from tests.support.staging import state_of

LOOK = object()  # a step at which everyone asks for every page and resource


def by_gm(action, *arguments):
    return lambda state: action(state.game.token(0), *arguments).perform(state, Gm(0))


def correction(kind, player, text=None):
    return by_gm(gm.Correct, kind, player, None, None, text)


def options(**changes):
    return lambda state: organiser.ChangeOptions(changes).perform(state, Organiser(state.opened.owner))


def _links(evening):
    state = state_of(evening)
    phones = {phone.name: phone.id for phone in state.devices.phones.values()}
    links = {name: player_link(state.id, phones[name]) for name in ("Ana", "Ben")}
    links["projector"] = public_link(evening)
    return links | ({"GM": gm_link(evening, 0)} if state.options.gm and state.dealt else {})


async def _watch(database, prepare, steps):
    async with inside(database) as app:
        game = await app.new_game(prepare)
        links = await app.look(game, _links) | {"organiser": await app.site.organiser_link()}
        bens = await app.read(game, lambda state: devices.seated_phones(state)[1].id)
        watchers = {name: Watcher(app, link, game=game, phone=bens, player=1) for name, link in links.items()}
        for watcher in watchers.values():
            await watcher.connect()
        for step in steps:
            if step is not LOOK:
                await app.act(game, step)
                continue
            for watcher in watchers.values():
                await watcher.look_everywhere()
        for watcher in watchers.values():
            await watcher.close()
        return {name: watcher.transcript() for name, watcher in watchers.items()}


def who_can_tell(folder, prepare, steps, other_steps):
    """By viewer: the first thing that tells one run from the other. A step is a function of the state."""
    one = asyncio.run(_watch(folder / "one.db", prepare, steps))
    other = asyncio.run(_watch(folder / "other.db", prepare, other_steps))
    return {viewer: how for viewer, seen in one.items() if (how := first_difference(seen, other[viewer]))}
