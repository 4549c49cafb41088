"""Who plays, before the deal."""

import re
from collections.abc import Sequence
from dataclasses import replace

from meneur.engine.model.errors import Illegal, Invalid, Stale
from meneur.evening import facts
from meneur.evening.draft.dealing import redraft
from meneur.evening.draft.draft import Draft
from meneur.evening.limits import MOST_PLAYERS
from meneur.evening.state import State
from meneur.setup.rosters import LONGEST_NAME, clean_name, name_key, tell_apart

# Out of fashion, so that a bot seldom has a guest's name.
_BOT_NAMES = """
Anselme Berthe Clovis Dorine Eustache Fantine Gontran Hermine Isidore Javotte Kléber Léontine Médard
Ninon Onésime Perrine Quirin Radegonde Siméon Toinette Urbain Valère Wilfrid Xavière Yvon Zéphyrine
""".split()  # noqa: SIM905


def with_more(draft: Draft, names: Sequence[str]) -> Draft:
    """A name that is already there is somebody else's, and gets a number."""
    return draft.with_names([name for name in tell_apart([*draft.names, *names]) if name])


def with_missing(draft: Draft, names: Sequence[str]) -> Draft:
    """A name that is already there is the same person's."""
    listed = set(map(name_key, draft.names))
    return with_more(draft, [name for name in names if name_key(name) not in listed])


def with_list(draft: Draft, names: Sequence[str]) -> Draft:
    """A list that is mostly there already is the same list again, and brings only its new names."""
    listed = set(map(name_key, draft.names))
    known = sum(name_key(name) in listed for name in names)
    return (with_missing if known > 1 and 2 * known > len(names) else with_more)(draft, names)


def filled_with_bots(draft: Draft, players: int) -> Draft:
    """Bots have their say in the chat, so the first ones open it."""
    if players > MOST_PLAYERS:
        raise Invalid("setup.error.too_many_players", count=players, most=MOST_PLAYERS)
    count = players - len(draft.present)
    if count <= 0:
        return draft
    listed = set(map(name_key, draft.names))
    free = [name for name in _BOT_NAMES if name_key(name) not in listed]
    more = with_more(draft, [*free, *(_BOT_NAMES * count)][:count])
    options = draft.options if draft.bots else replace(draft.options, chat=True)
    return replace(more, bots=(*draft.bots, *more.names[len(draft.names) :]), options=options)


def namesakes(draft: Draft) -> set[str]:
    """The people whom only a number tells apart."""
    people = [name for name in draft.names if name not in draft.bots]
    keys = {name: name_key(name) for name in people}
    found: set[str] = set()
    for name, key in keys.items():
        if numbered := re.fullmatch(r"(.+) [0-9]+", key):
            stem, was_cut = numbered[1], len(name) >= LONGEST_NAME - 1
            for other, full in keys.items():
                if other != name and (full == stem or (was_cut and full.startswith(stem))):
                    found.update((name, other))
    return found


def rename(state: State, old: str, typed: str) -> None:
    """The player keeps his seat and his phone."""
    draft, new = state.draft, clean_name(typed)
    check_listed(draft, old)
    if not new:
        raise Illegal("draft.error.no_name")
    if any(name_key(name) == name_key(new) for name in draft.names if name != old):
        raise Illegal("draft.error.name_taken", name=new)
    redraft(state, draft.renamed({old: new}))
    for phone in _lobby(state):
        if phone.name == old:
            state.record(facts.Phone(phone.id, new, phone.state))


def remove(state: State, names: Sequence[str]) -> None:
    """Their phones are sent away too, and may join again."""
    draft = state.draft
    redraft(state, draft.with_names([name for name in draft.names if name not in names]))
    for phone in _lobby(state):
        if phone.name in names:
            state.record(facts.Phone(phone.id, phone.name, "revoked"))


def check_listed(draft: Draft, *names: str) -> None:
    if any(name not in draft.names for name in names):
        raise Stale("draft.error.not_listed")


def _lobby(state: State) -> list[facts.Phone]:
    return [phone for phone in state.devices.phones.values() if phone.state in ("lobby", "asking")]
