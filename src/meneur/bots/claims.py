"""What a player says in public. Any of it may be a lie."""

from dataclasses import dataclass

# Each is worded as `claim.<kind>`.
CLAIM_KINDS = (
    "card",  # I hold `card`
    "wolf",  # I know that `target` is a wolf
    "clear",  # I know that `target` is no wolf
    "near",  # last night, `target` or a neighbour was a wolf
    "rival",  # `target` holds `card`, and plays for himself
    "suspect",  # I mean to vote for `target` today
    "deny",  # `target` lies about me
)


@dataclass(frozen=True, slots=True)
class Claim:
    speaker: int
    village: int
    day: int
    kind: str
    target: int | None = None
    card: str | None = None
