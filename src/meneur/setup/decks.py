"""The usual decks: the classic game's, and the MultiVillage list with its cuts."""

from collections import Counter
from collections.abc import Mapping, Sequence

from meneur.engine.catalogue import CARDS
from meneur.engine.model.errors import Invalid

DECKS = ("simple", "full", "light")
VILLAGER, WEREWOLF = "villager", "werewolf"

_EVERYWHERE = (
    "servant",
    "wild_child",
    "wolf_father",
    "elder",
    "big_bad_wolf",
    "white_wolf",
    "defender",
    "seer",
    "witch",
    "hunter",
    "little_girl",
    "fox",
    "villager_villager",
)
_WITH_BUILDINGS = ("bear_tamer", "knight", "raven", "brother", "brother", "brother")
_WITHOUT_BUILDINGS = ("piper", "sister", "sister")
_CUT_ORDER = ("servant", "little_girl", "knight", "fox", "villager_villager", "defender", "elder")


def usual_wolves(seats: int) -> int:
    """The werewolves of the simple game."""
    if seats >= 18:
        return (seats + 2) // 5
    return 1 if seats < 8 else 2 if seats < 12 else 3


def simple_deck(seats: int, extra: Sequence[str]) -> dict[str, int]:
    return _filled(Counter(["seer", *["werewolf"] * usual_wolves(seats), *extra]), seats)


def club_deck(
    seats: int, extra: Sequence[str], *, light: bool, buildings: bool, first: bool
) -> tuple[dict[str, int], tuple[str, ...]]:
    """The MultiVillage cards for one village, and those cut. A card of `extra` is never cut."""
    own = _WITH_BUILDINGS if buildings else ("bear_tamer" if first else "knight", *_WITHOUT_BUILDINGS)
    werewolves = ["werewolf"] * max(0, (seats - 18) // 5)
    cards = Counter([*_EVERYWHERE, *own, *werewolves, *extra])
    cuts = []
    for card in _CUT_ORDER:
        if card == "knight" and not buildings:
            continue  # he goes only where a bear tamer stays
        villagers = seats - cards.total()
        if villagers * 5 >= (seats if light else 0):
            break
        cards[card] -= 1
        if not cards[card]:
            cuts.append(card)
    return _filled(cards, seats), tuple(cuts)


def _filled(cards: Counter[str], seats: int) -> dict[str, int]:
    if cards.total() > seats:
        raise Invalid("setup.error.no_room", seats=seats, count=cards.total() - seats)
    return in_order(cards + Counter({VILLAGER: seats - cards.total()}))


def in_order(cards: Mapping[str, int]) -> dict[str, int]:
    """The counts above zero in the catalogue's order, a club's own cards last."""
    return {card: cards[card] for card in (*CARDS, *sorted(cards)) if cards.get(card, 0) > 0}
