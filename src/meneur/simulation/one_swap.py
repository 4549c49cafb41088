"""One swap a village towards a fairer deck, which programs may ask for. The pages use `DeckSearch`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import copysign, sqrt

from meneur.engine.model.settings import Value
from meneur.engine.model.setup import ClubCard
from meneur.setup import Plan, VillagePlan, add_card, remove_card
from meneur.setup.decks import VILLAGER
from meneur.simulation.batches import Batch, play_batch
from meneur.simulation.fairness import FAIR_WITHIN
from meneur.simulation.playing import Bots
from meneur.simulation.tables import SimulatedTable
from meneur.simulation.tally import Tally

_EFFORT = 6000  # seats played by one step, which bounds its time whatever the turnout
# A card's weight: roughly how far it moves a village's lean, times the village's seats.
_A_WOLF, _A_POWER = 5.0, 1.5
_USUAL_GAMES = 60  # how many games that rough figure is worth

# The village's powers, the strongest first, as they are taken out or put in.
_POWERS = ("seer", "witch", "fox", "bear_tamer", "defender", "hunter", "elder", "knight", "raven")
_WOLVES = ("werewolf", "big_bad_wolf", "wolf_father")


@dataclass(frozen=True, slots=True)
class Swap:
    village: int
    removed: str
    added: str


@dataclass(frozen=True, slots=True)
class Fairer:
    plan: Plan
    swaps: tuple[Swap, ...]  # one card at most in each village


def fairer(
    plan: Plan,
    settings: Mapping[str, Value] | None = None,
    club_cards: Sequence[ClubCard] = (),
    known: Tally | None = None,
    seed: int = 0,
) -> Fairer | None:
    """A fairer plan, one swap a village away; None if this one is fair, or if no swap was seen to help.

    `known` is what `sample` has found of this plan so far, which saves playing it again.
    """
    table = SimulatedTable.planned(plan, settings, club_cards)
    budget = max(24, _EFFORT // plan.players)
    before = known or Tally()
    if before.games < budget // 4:
        before += play_batch(Batch(table, Bots(), seed, range(before.games, budget // 4)))
    margin = max(FAIR_WITHIN, 1 / sqrt(before.games))
    options = [
        swaps
        for at, village in enumerate(plan.villages)
        if abs(lean := before.lean(village.name)) > margin
        and (swaps := dict(_swaps(at, village, lean, club_cards)))
    ]
    trials = max(map(len, options), default=0)
    tried: defaultdict[Swap, Tally] = defaultdict(Tally)
    for trial in range(trials):  # one table tries a swap in every village at once
        move = [list(swaps)[trial % len(swaps)] for swaps in options]
        table = SimulatedTable.planned(_swapped(plan, move), settings, club_cards)
        tally = play_batch(Batch(table, Bots(), seed, range(3 * budget // (4 * trials))))
        for swap in move:
            tried[swap] += tally
    best = tuple(filter(None, (_best(plan, swaps, before, tried) for swaps in options)))
    return Fairer(_swapped(plan, best), best) if best else None


def _best(plan: Plan, swaps: Mapping[Swap, float], before: Tally, tried: Mapping[Swap, Tally]) -> Swap | None:
    """Of one village's swaps, that which leaves it the most even, if any helps.

    A large table affords few games, so what a swap usually does is weighed in with what it was seen to do.
    """
    village = plan.villages[next(iter(swaps)).village]
    lean = before.lean(village.name)

    def lean_left(swap: Swap) -> float:
        usual, seen = lean - copysign(swaps[swap] / village.size, lean), tried[swap]
        return abs(usual * _USUAL_GAMES + seen.lean(village.name) * seen.games) / (_USUAL_GAMES + seen.games)

    best = min(swaps, key=lean_left)
    return best if lean_left(best) < abs(lean) else None


def _swaps(
    at: int, village: VillagePlan, lean: float, club_cards: Sequence[ClubCard]
) -> Iterator[tuple[Swap, float]]:
    """A few swaps against the side that is ahead, each with its weight."""
    cards, wolves = village.cards, village.wolves(club_cards)
    held = [card for card in _POWERS if cards.get(card)]
    if lean > 0:
        room = [card for card in (VILLAGER, *reversed(held)) if cards.get(card)]
        if room and 2 * (wolves + 1) < village.size:
            yield Swap(at, room[0], "werewolf"), _A_WOLF
        stronger = [card for card in _WOLVES[1:] if not cards.get(card)]
        if stronger and cards.get("werewolf"):
            yield Swap(at, "werewolf", stronger[0]), _A_POWER
        # The seer goes last: a table expects her.
        for card in held[1:2] + held[-1:]:
            yield Swap(at, card, VILLAGER), _A_POWER
        return
    if wolves > 1 and (wolf := next((card for card in _WOLVES if cards.get(card)), None)):
        yield Swap(at, wolf, VILLAGER), _A_WOLF
    if weaker := next((card for card in _WOLVES[1:] if cards.get(card)), None):
        yield Swap(at, weaker, "werewolf"), _A_POWER
    if cards.get(VILLAGER):
        missing = [card for card in _POWERS if card not in held]
        for card in missing[:1] + [card for card in ("hunter",) if card in missing]:
            yield Swap(at, VILLAGER, card), _A_POWER


def _swapped(plan: Plan, swaps: Sequence[Swap]) -> Plan:
    for swap in swaps:
        if swap.removed != VILLAGER:
            plan = remove_card(plan, swap.village, swap.removed)
        if swap.added != VILLAGER:
            plan = add_card(plan, swap.village, swap.added)
    return plan
