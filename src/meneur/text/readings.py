"""Where the club's texts can be read in several ways, and the settings that choose between those ways."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from meneur.engine.model.settings import Value
from meneur.text.narrator import Narrator
from meneur.text.rules import RuleInForce
from meneur.text.words import Wording


@dataclass(frozen=True, slots=True)
class Reading:
    id: str
    title: str
    text: str
    settings: Sequence[RuleInForce]  # those that change it
    fixed: str  # why no setting changes it, or some part of it; else ""


def readings(rules: Sequence[RuleInForce], narrator: Narrator) -> list[Reading]:
    """Those that bear on a table where these rules are in force."""
    say = narrator.wording
    settings = {rule.id: rule for rule in rules if rule.topic == "setting"}
    present = {rule.id for rule in rules if rule.topic != "setting"}

    def part(name: str, field: str) -> str:
        return say(key) if (key := f"reading.{name}.{field}") in say else ""

    found = []
    for name in say.under("reading"):
        own = [settings[setting] for setting in part(name, "settings").split() if setting in settings]
        needs, fixed = part(name, "needs").split(), part(name, "fixed")
        if (own or fixed) and (not needs or not present.isdisjoint(needs)):
            found.append(Reading(name, part(name, "title"), part(name, "text"), own, fixed))
    return found


def giveaways(settings: Mapping[str, Value], words: Wording) -> list[str]:
    """What these values would let a village work out."""
    keys = (f"giveaway.{name}.{str(value).lower()}" for name, value in settings.items())
    return [words(key) for key in keys if key in words]
