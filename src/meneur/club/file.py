"""A whole club as one file. Importing adds and updates, and never removes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar
from unicodedata import category

import msgspec

from meneur.club import erasing, members
from meneur.club.club import Club, Kind, key_of
from meneur.club.seasons import ALL_TIME, is_a_day
from meneur.club.shapes import Item, Member, Result, Season
from meneur.decoding import decoded
from meneur.engine.catalogue import CARDS, VICTORIES
from meneur.engine.model.errors import Invalid
from meneur.engine.model.settings import PRESETS
from meneur.engine.table import CLUB_PREFIX
from meneur.setup.rosters import clean_name, name_key

KIND = "meneur-club"
FORMAT = 1
MOST_BYTES = 45_000_000
_Items = Annotated[list[msgspec.Raw], msgspec.Meta(max_length=100_000)]
_OUTCOMES = {"village", "wolves", "nobody", "deserted", "stopped", *VICTORIES}
T = TypeVar("T")


class _Heading(msgspec.Struct):
    kind: str
    format: Annotated[int, msgspec.Meta(ge=1)]


class _File(_Heading):
    """Items are read one by one, so that a large file holds up no other thread, and a fault has a place."""

    members: _Items
    seasons: _Items
    results: _Items


@dataclass(frozen=True, slots=True)
class Imported:
    members: int  # added, like the two that follow
    results: int
    seasons: int
    updated: int  # of any kind: the file's copy was the newer
    kept: int  # the two copies differ, and the file's was not the newer
    renamed: Sequence[str]  # those who got a number, because another member here has their name
    erased_there: Sequence[str]  # they are still members here
    brought_back: Sequence[str]  # what had been erased here, as "result/ID" or "season/ID"


def write(club: Club) -> bytes:
    """No link is in it, and nothing of a game in progress."""

    def raw(items: Sequence[Item]) -> list[msgspec.Raw]:
        return [msgspec.Raw(msgspec.json.encode(item)) for item in sorted(items, key=lambda item: item.id)]

    seasons = [replace(season, shared="") for season in club.seasons if season.id != ALL_TIME.id]
    results = [result for result in club.every(Result) if not result.undone]
    return (
        msgspec.json.encode(_File(KIND, FORMAT, raw(club.every(Member)), raw(seasons), raw(results))) + b"\n"
    )


def read(data: bytes) -> Club:
    """The file is trusted in nothing."""
    if len(data) > MOST_BYTES:
        raise Invalid("members.file.error.too_large", most=MOST_BYTES // 1_000_000)
    try:
        text = decoded(data)
        heading = msgspec.json.decode(text, type=_Heading)
    except (msgspec.DecodeError, Invalid, RecursionError):
        is_ours = KIND.encode() in data[:100]
        raise Invalid(f"members.file.error.{'malformed' if is_ours else 'not_a_club'}") from None
    if heading.kind != KIND:
        raise Invalid(f"members.file.error.{'a_game' if heading.kind == 'meneur-record' else 'not_a_club'}")
    if heading.format > FORMAT:
        raise Invalid("members.file.error.newer_format")
    try:
        file = msgspec.json.decode(text, type=_File)
    except msgspec.DecodeError:
        raise Invalid("members.file.error.malformed") from None
    items: dict[str, Item] = {
        **_each(file.members, Member, "members"),
        **_each(file.seasons, Season, "seasons"),
        **_each(file.results, Result, "results"),
    }
    club = Club().with_items(*items.values())
    for where, item in items.items():
        if club.items[key_of(item)] is not item or not _is_sound(item, club):
            raise _damaged(where)
    return club


def _each(raws: Sequence[msgspec.Raw], kind: type[T], part: str) -> dict[str, T]:
    items = {}
    for at, raw in enumerate(raws):
        try:
            items[f"{part}[{at}]"] = msgspec.json.decode(raw, type=kind)
        except (msgspec.DecodeError, RecursionError):
            raise _damaged(f"{part}[{at}]") from None
    return items


def _damaged(where: str) -> Invalid:
    return Invalid("members.file.error.damaged", where=where)


def _is_sound(item: Item, club: Club) -> bool:
    match item:
        case Member():
            return clean_name(item.name) == item.name and _leads_somewhere(club, item)
        case Season():
            is_a_range = is_a_day(item.first) and is_a_day(item.last) and item.first <= item.last
            return is_a_range and _are_plain(item.name)
        case Result(people=people, villages=villages):
            credited = [person.member for person in people if person.member]
            cards = {card for person in people for card in (person.card, person.last_card)}
            cards.update(*(village.cards for village in villages))
            return (
                is_a_day(item.date)
                and item.rules in PRESETS
                and not item.undone
                and _are_plain(item.title, *item.club_cards.values(), *(each.name for each in villages))
                and _are_plain(*(person.name for person in people))
                and {*(village.outcome for village in villages), *(p.goal for p in people)} <= _OUTCOMES
                and all(card.startswith(CLUB_PREFIX) for card in item.club_cards)
                and cards <= {*CARDS, *item.club_cards}
                and len(credited) == len(set(credited))
                and all(club.find(Member, member) for member in credited)
                and all(p.village < len(villages) and p.ballots_on_wolves <= p.ballots for p in people)
            )


def _are_plain(*texts: str) -> bool:
    return not any(category(letter) in ("Cc", "Cs") for letter in set("".join(texts)))


def _leads_somewhere(club: Club, member: Member | None) -> bool:
    """Whether his merges end at a member, and soon."""
    for _ in range(100):
        if member is None or member.merged_into is None:
            return member is not None
        member = club.find(Member, member.merged_into)
    return False


def imported(club: Club, other: Club) -> tuple[Club, Imported]:
    """Of two copies of an item, the one that was changed more often is kept. Erased members stay so."""
    theirs = [each for each in other.every(Member) if not erasing.is_erased(club, each.id)]
    erased_there = [club.members[m.id].name for m in theirs if not m.name and m.id in club.members]
    listed = [m for m in theirs if m.name or not club.find(Member, m.id)]
    after, renamed = _with_members(club, _newer(club, listed))
    seasons = [_as_here(club, season) for season in other.seasons]
    results = [_without_the_erased(after, _as_here(club, result)) for result in other.every(Result)]
    after = after.with_items(*_newer(club, seasons), *_newer(club, results))

    def added(kind: type[Kind]) -> int:
        return sum(club.find(kind, item.id) is None for item in after.every(kind))

    changed = sum(after.items[key] is not item for key, item in club.items.items())
    kept = _older(club, listed) + _older(club, seasons) + _older(club, results)
    new_members = len([member for member in after.members if not club.find(Member, member)])
    back = [key for key in after.items if key in club.once_erased and key not in club.items]
    return after, Imported(
        new_members, added(Result), added(Season), changed, kept, renamed, erased_there, back
    )


def _newer(club: Club, items: Sequence[Kind]) -> list[Kind]:
    pairs = ((item, club.find(type(item), item.id)) for item in items)
    return [item for item, here in pairs if here is None or item.revision > here.revision]


def _older(club: Club, items: Sequence[Kind]) -> int:
    """How many differ from their copy here without being newer. A namesake's number is no difference."""
    count = 0
    for item in items:
        here = club.find(type(item), item.id)
        if here and item.revision <= here.revision and here != item:
            count += not (
                isinstance(here, Member) and here.revision == item.revision and here.name[-1:].isdigit()
            )
    return count


def _as_here(club: Club, item: Kind) -> Kind:
    """What belongs to this machine is not the file's to say."""
    if isinstance(item, Season):
        season = club.find(Season, item.id)
        return replace(item, shared=season.shared if season else "")
    if isinstance(item, Result) and (result := club.find(Result, item.id)):
        return replace(item, game=result.game, undone=result.undone)
    return item


def _with_members(club: Club, arriving: Sequence[Member]) -> tuple[Club, list[str]]:
    club = club.with_items(*arriving)
    for member in arriving:  # two members may have been merged one way here, and the other way there
        if not _leads_somewhere(club, member):
            club = club.with_items(replace(member, merged_into=None))
    gone = [Member(m.id, "") for m in arriving if m.merged_into and erasing.is_erased(club, m.id)]
    club = club.with_items(*gone)
    come = [club.members[member.id] for member in arriving if member.id in club.members]
    names = members.free_names(club.without(*come), [member.name for member in come])
    numbered = [
        replace(m, name=name)
        for m, name in zip(come, names, strict=True)
        if name_key(name) != name_key(m.name)
    ]
    return club.with_items(*numbered), [member.name for member in numbered]


def _without_the_erased(club: Club, result: Result) -> Result:
    return erasing.blanked(
        result, [p.name for p in result.people if p.member and erasing.is_erased(club, p.member)]
    )
