"""A club in memory, and its rows in the store. All of it blocks."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import msgspec

from meneur.club.club import Club, key_of
from meneur.club.shapes import Item, Member, Result, Season
from meneur.engine.model.errors import Refusal
from meneur.hosting.store import ClubRows

MOST_SEASONS = 100
_FOUNDED, _ERASED = "founded", "erased"
_READERS: Mapping[str, msgspec.json.Decoder[Item]] = {
    "member": msgspec.json.Decoder(Member),
    "result": msgspec.json.Decoder(Result),
    "season": msgspec.json.Decoder(Season),
}

log = logging.getLogger(__name__)


class ClubFull(Refusal):
    """A club has no room for more."""


@dataclass(frozen=True, slots=True)
class Room:
    members: int = 2_000
    bytes: int = 40_000_000  # under the limit on a club's file, so that any club can be moved


@dataclass(frozen=True, slots=True)
class Kept:
    club: Club
    version: int
    sizes: Mapping[str, int]  # of every row, readable or not


def load(rows: ClubRows, owner: str) -> Kept:
    """A damaged row is left where it is, and the rest of the club goes on."""
    version, bodies = rows.read(owner)
    items, founded_at, damaged = {}, 0.0 if bodies else None, 0
    erased = frozenset[str]()
    for key, body in bodies.items():
        try:
            if key == _FOUNDED:
                founded_at = msgspec.json.decode(body, type=float)
            elif key == _ERASED:
                erased = msgspec.json.decode(body, type=frozenset[str])
            else:
                items[key] = _READERS[key.partition("/")[0]].decode(body)
        except (KeyError, TypeError, ValueError, msgspec.DecodeError):
            log.error("A club's row %r cannot be read", key)
            damaged += 1
    sizes = {key: len(body) if isinstance(body, bytes) else 0 for key, body in bodies.items()}
    return Kept(Club(items, founded_at, damaged, erased), version, sizes)


def save(rows: ClubRows, owner: str, kept: Kept, club: Club, room: Room, now: float) -> Kept:
    """Writes what differs from `kept`. The first write founds the club."""
    old = kept.club.items
    changed = {
        key: item for key, item in club.items.items() if old.get(key) is not item and old.get(key) != item
    }
    changes: dict[str, bytes | None] = {key: msgspec.json.encode(item) for key, item in changed.items()}
    if gone := old.keys() - club.items.keys():
        club = replace(club, once_erased=club.once_erased | gone)
        changes |= {**dict.fromkeys(gone), _ERASED: msgspec.json.encode(club.once_erased)}
    if not changes:
        return kept
    if kept.club.founded_at is None:
        club, changes[_FOUNDED] = replace(club, founded_at=now), msgspec.json.encode(now)
    sizes = {key: size for key, size in kept.sizes.items() if key not in changes}
    sizes |= {key: len(body) for key, body in changes.items() if body}
    if changed.keys() - old.keys():
        _check_room(club, sum(sizes.values()), room)
    erases = None in changes.values() or any(isinstance(i, Member) and not i.name for i in changed.values())
    rows.write(owner, kept.version, changes, erases)
    return Kept(club, kept.version + 1, sizes)


def remove(rows: ClubRows, owner: str, kept: Kept, items: Sequence[Item]) -> Kept:
    """Even if they are gone the version moves on, which fails any write that would bring them back."""
    keys = set(map(key_of, items))
    rows.write(owner, kept.version, dict.fromkeys(keys), not keys.isdisjoint(kept.sizes))
    sizes = {key: size for key, size in kept.sizes.items() if key not in keys}
    return Kept(kept.club.without(*items), kept.version + 1, sizes)


def wipe(rows: ClubRows, owner: str, kept: Kept) -> Kept:
    if not kept.sizes:
        return kept
    rows.write(owner, kept.version, dict.fromkeys(kept.sizes), True)
    return Kept(Club(), kept.version + 1, {})


def _check_room(club: Club, size: int, room: Room) -> None:
    if sum(bool(member.name) for member in club.every(Member)) > room.members:
        raise ClubFull("members.error.too_many_members", most=room.members)
    if len(club.seasons) > MOST_SEASONS:
        raise ClubFull("members.error.too_many_seasons", most=MOST_SEASONS)
    if size > room.bytes:
        raise ClubFull("members.error.full", most=room.bytes // 1_000_000)
