"""Every kind of question that a game can ask. Scenario files, the wording and the bots go by this list."""

from dataclasses import dataclass
from typing import Literal

Sort = Literal[
    "decision",  # a question of its own
    "debate",  # offers the day powers
    "day_power",  # one of a debate's `powers`
    "cue",  # nothing to decide
    "wait",
]


@dataclass(frozen=True, slots=True)
class Kind:
    sort: Sort = "decision"
    gm_only: bool = False  # no player is ever asked
    follows_talk: bool = False  # the village has had its debate when this is asked


KINDS: dict[str, Kind] = {
    # By night
    "thief": Kind(),
    "actor": Kind(),
    "cupid": Kind(),
    "wolf_hound": Kind(),
    "wild_child": Kind(),
    "pyromaniac": Kind(),
    "defender": Kind(),
    "seer": Kind(),
    "fox": Kind(),
    "wolves": Kind(),
    "little_girl": Kind(gm_only=True),
    "infect": Kind(),
    "white_wolf": Kind(),
    "big_bad_wolf": Kind(),
    "gypsy": Kind(),
    "heal": Kind(),
    "poison": Kind(),
    "piper": Kind(),
    "raven": Kind(),
    "club_card": Kind(),
    # At a death
    "servant": Kind(),
    "hunter": Kind(),
    "scapegoat": Kind(),
    "successor": Kind(),
    # By day
    "revolt": Kind(),
    "discord": Kind(gm_only=True),
    "bailiff": Kind(),
    "house": Kind(),
    "election": Kind(),
    "debate": Kind("debate", follows_talk=True),
    "evict": Kind("day_power"),
    "barber": Kind("day_power"),
    "church": Kind("day_power"),
    "bonesetter": Kind("day_power"),
    "consent": Kind(),
    "school": Kind(follows_talk=True),
    "tavern": Kind(follows_talk=True),
    "hanging": Kind(follows_talk=True),
    "tie": Kind(),
    "runoff": Kind(),
    "pardon": Kind(),
    "judge": Kind(),
    # Between villages
    "desert": Kind(),
    "captain_exile": Kind(),
    "council_exile": Kind(),
    "convoy": Kind("wait"),
    # Where a narrated game stops for the GM to speak
    "welcome": Kind("cue"),
    "nightfall": Kind("cue"),
    "call": Kind("cue"),
    "show": Kind("cue"),
    "recap": Kind("cue"),
    "morning": Kind("cue"),
    "handover": Kind("cue"),
    "ready": Kind("cue"),
    "ending": Kind("cue"),
}


def kinds_of(*sorts: Sort) -> tuple[str, ...]:
    return tuple(name for name, kind in KINDS.items() if kind.sort in sorts)
