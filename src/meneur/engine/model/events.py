"""Events: facts without prose, each with the audience that it had when it happened."""

from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Event:
    """One fact. The GM may read them all.

    The keys of `data` keep one meaning throughout, so that wording needs no code for a new kind:
    `player` and `target` are ids, `players` a list of ids, `village` an index, and `card`, `building`,
    `cause`, `call`, `option`, `outcome`, `count` and `answer` (a bool) are what they say.
    """

    kind: str
    village: int
    day: int
    hour: str
    audience: list[int] | None  # None is everyone; an empty list is the GM alone
    data: dict[str, Any]

    @property
    def public(self) -> bool:
        return self.audience is None
