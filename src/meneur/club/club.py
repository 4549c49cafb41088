"""A club as it stands. It never changes: an edit makes another, which shares all that is the same."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, TypeVar

from meneur.club.shapes import Item, Member, Result, Season
from meneur.text.sorting import alphabetical

Kind = TypeVar("Kind", Member, Result, Season)


def key_of(item: Item) -> str:
    return f"{type(item).__name__.lower()}/{item.id}"


def revised(item: Kind, **changes: Any) -> Kind:
    """The item with these changes. If they change anything, it is newer than any copy made until now."""
    changed = replace(item, **changes)
    return item if changed == item else replace(changed, revision=item.revision + 1)


@dataclass(frozen=True, eq=False)
class Club:
    """Statistics read `members`, `results` and `seasons`. Each is worked out once."""

    items: Mapping[str, Item] = field(default_factory=dict)  # all that is stored, by `key_of`
    founded_at: float | None = None  # None for a desk that has never used its club
    damaged: int = 0  # stored items that cannot be read
    once_erased: frozenset[str] = frozenset()  # the keys of results and seasons, which a file may bring back

    @cached_property
    def members(self) -> Mapping[str, Member]:
        """By id, in alphabetical order: the archived too, but not the merged or the erased."""
        listed = (member for member in self.every(Member) if member.name and not member.merged_into)
        return {member.id: member for member in sorted(listed, key=lambda each: alphabetical(each.name))}

    @cached_property
    def results(self) -> list[Result]:
        """Those that count, the oldest first. Each person's `member` is in `members`, or is None."""
        return [result for result in self.filed if not result.left_out]

    @cached_property
    def filed(self) -> list[Result]:
        """The same, with those that the organiser has left out."""
        standing = (self._resolved(result) for result in self.every(Result) if not result.undone)
        return sorted(standing, key=lambda result: (result.started_at, result.id))

    @cached_property
    def seasons(self) -> list[Season]:
        """Those that are stored, the earliest first."""
        return sorted(self.every(Season), key=lambda season: (season.first, season.id))

    @cached_property
    def spellings(self) -> list[tuple[str, str]]:
        """Each name that a member has had, with his id. Present names come last."""
        played = {(p.name, p.member): None for result in self.filed for p in result.people if p.member}
        merged = ((m.name, self.survivor(m.id)) for m in self.every(Member) if m.merged_into)
        former = [*played, *((name, member.id) for name, member in merged if member)]
        present = [(member.name, member.id) for member in self.members.values()]
        return [(name, member) for name, member in (*former, *present) if member and member in self.members]

    def every(self, kind: type[Kind]) -> list[Kind]:
        return [item for item in self.items.values() if isinstance(item, kind)]

    def find(self, kind: type[Kind], item_id: str) -> Kind | None:
        item = self.items.get(f"{kind.__name__.lower()}/{item_id}")
        return item if isinstance(item, kind) else None

    def survivor(self, member_id: str | None) -> Member | None:
        """That member, or the one whom he has been merged into. He may have been erased."""
        member = self.find(Member, member_id or "")
        while member and member.merged_into:
            member = self.find(Member, member.merged_into)
        return member

    def with_items(self, *items: Item) -> Self:
        """Each in place of any of its kind and id."""
        return replace(self, items={**self.items, **{key_of(item): item for item in items}})

    def without(self, *items: Item) -> Self:
        gone = set(map(key_of, items))
        return replace(self, items={key: item for key, item in self.items.items() if key not in gone})

    def _resolved(self, result: Result) -> Result:
        if all(person.member is None or person.member in self.members for person in result.people):
            return result
        people, seen = [], {person.member for person in result.people}
        for person in result.people:
            if person.member and person.member not in self.members:
                member = self.survivor(person.member)
                known = member.id if member and member.name and member.id not in seen else None
                seen.add(known)
                person = replace(person, member=known)
            people.append(person)
        return replace(result, people=tuple(people))
