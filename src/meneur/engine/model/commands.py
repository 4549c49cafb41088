"""What can be done to a game. Each command names the step that it was meant for, by its token."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from meneur.engine.model.questions import Answer
from meneur.engine.model.settings import Value

CorrectionKind = Literal[
    "kill",  # player
    "leave",  # player: he goes home
    "revive",  # player
    "arrive",  # text: his name; option: his card, or None to draw one; target: whom he sits after
    "rename",  # player, text
    "substitute",  # player, text: somebody else takes the seat as it is
    "remark",  # player, text
    "true_card",  # player, alive or dead; option: the card that he has held all along
    "swap_cards",  # player and target, alive or dead: each has held the other's card all along
    "card",  # player, option: he is handed this card, with its powers as new
    "side",  # player, option: "wolves" or "village"
    "seat",  # player, target: whom he now sits after
    "house",  # player, option: a building, or None
    "captain",  # player, or None to empty the office
    "potion",  # option: "life" or "death", given back if it was used and taken away if not
    "move",  # player, option: the name of a village
    "skip",  # passes the open question, even one that may not be passed
    "go_back",  # option: one of tonight's calls, or None for the first that a new holder has missed
]
CORRECTION_KINDS: tuple[CorrectionKind, ...] = get_args(CorrectionKind)
NAMING = ("arrive", "rename", "substitute")  # the corrections whose `text` is a name


@dataclass(frozen=True, slots=True)
class Reply:
    """Answers the open question.

    With `offers`, it also answers those that ride on it: the keys listed are taken, and the others passed.
    Without, each comes as a question of its own.
    """

    village: int
    token: str
    answer: Answer = None
    offers: Sequence[str] | None = None


@dataclass(frozen=True, slots=True)
class Correction:
    village: int
    token: str
    kind: CorrectionKind
    player: int | None = None
    target: int | None = None
    option: str | None = None
    text: str | None = None


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back this village's last reply or correction."""

    village: int
    token: str


@dataclass(frozen=True, slots=True)
class Convoy:
    """The travellers set off. Every village in play must be waiting."""


@dataclass(frozen=True, slots=True)
class Stop:
    """Ends the game where it stands."""


@dataclass(frozen=True, slots=True)
class Rewind:
    """Takes back the last convoy or stop, and all that any village has done since."""

    token: str


@dataclass(frozen=True, slots=True)
class Amend:
    """Changes settings in play: from the next round or, for `last_day`, at once. No undo takes it back."""

    settings: Mapping[str, Value]


Command = Reply | Correction | Undo | Convoy | Stop | Rewind | Amend
