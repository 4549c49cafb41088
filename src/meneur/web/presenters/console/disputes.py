"""The rules in force, with those that bear on the open step first."""

from meneur.engine.catalogue import CARDS
from meneur.text import RuleInForce, rules_in_force
from meneur.web.presenters.console.console import Console
from meneur.web.presenters.console.step import subject

_VOTE = ("hanging_compulsory", "captain_votes", "ties", "second_tie", "lovers_spare_each_other")
_DAWN = ("dawn", "deaths", "reveal_cards")
_EXILE = ("exile", "routes", "council_without_farms")
# For the steps that belong to no card: the general rules, buildings and settings that govern them.
GOVERNING = {
    "call": ("call_absent_cards",),
    "wolves": ("wolves_may_pass",),
    "recap": _DAWN,
    "morning": _DAWN,
    "hanging": _VOTE,
    "runoff": _VOTE,
    "tie": _VOTE,
    "election": ("captain", "captain_votes"),
    "successor": ("captain", "heir"),
    "house": ("bailiff", "vagabonds"),
    "consent": ("bailiff", "eviction"),
    "revolt": ("revolt", "revolt_by"),
    "discord": ("revolt",),
    "captain_exile": _EXILE,
    "council_exile": _EXILE,
    "desert": ("desertion_at", "desertion_counts", "routes"),
    "ready": ("convoy", "routes"),
    "convoy": ("convoy", "routes"),
    "handover": ("convoy",),
    "ending": ("victory",),
}


def rules_by_relevance(console: Console) -> tuple[list[RuleInForce], list[RuleInForce]]:
    """Those at hand, and all the others."""
    game, say = console.game, console.narrator.wording
    topics = {subject(console), *(offer.kind for offer in game.offers if offer.player is None)}
    if game.step:
        topics |= {*GOVERNING.get(game.step.kind, ()), *(power.kind for power in game.step.powers)}

    def is_at_hand(rule: RuleInForce) -> bool:
        needs = f"{rule.topic}.{rule.id}.needs"
        return rule.id in topics or (needs in say and subject(console) in say(needs).split())

    rules = _in_force(console)
    return [r for r in rules if is_at_hand(r)], [r for r in rules if not is_at_hand(r)]


def _in_force(console: Console) -> list[RuleInForce]:
    """This sheet is turned towards players, so it lists cards by what is public."""
    public = console.game.public
    cards, buildings = set(filter(None, [subject(console)])), set[str]()
    for village in public.villages:
        cards.update(CARDS if village.deck is None else village.deck, village.stage)
        buildings.update(village.empty_buildings, filter(None, (seat.building for seat in village.seats)))
    listed = [*(card for card in CARDS if card in cards), *console.narrator.club_cards]
    return rules_in_force(public.settings, public.rules, listed, sorted(buildings), console.narrator)
