"""The second page: the villages, and what each is dealt."""

from collections import Counter
from hashlib import blake2b

import msgspec

from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.table import FEWEST_SEATS, MOST_SEATS, MOST_VILLAGES
from meneur.evening.limits import LONGEST_CARD_TEXT
from meneur.evening.views import SIDES, Draft, SetupView
from meneur.setup import warnings
from meneur.setup.decks import VILLAGER, in_order
from meneur.setup.splits import FEWEST_CLUB_SEATS
from meneur.text import Narrator
from meneur.web.presenters.setup.common import is_large


def shown(view: SetupView, narrator: Narrator, village: int) -> dict[str, object]:
    draft, say = view.draft, narrator.wording
    plan, can_be_dealt = draft.planned(), draft.obstacle() is None
    several = len(plan.villages) > 1
    needed = view.boxes
    return {
        "plan": plan,
        "at": village,
        "village": plan.villages[village],
        "several": several,
        "is_large": is_large(draft),
        "splits": {
            count: FEWEST_SEATS * count <= plan.players <= MOST_SEATS * count
            for count in range(1, MOST_VILLAGES + 1)
        },
        "decks": ("full", "light", "simple"),
        "fits_any_deck": min(each.size for each in plan.villages) >= FEWEST_CLUB_SEATS,
        "is_edited": view.is_edited,
        "cards": [card for card in CARDS if not (several and CARDS[card].single_village)],
        "villager": VILLAGER,
        "names_of": lambda cards: [narrator.card(card) for card in cards],
        "buildings": BUILDINGS,
        "cautions": [
            say(caution.key, **caution.values)
            for caution in warnings(plan, draft.club_cards)
            if caution.key != "setup.warning.no_wolf"  # it stops the deal, and is shown as that
        ],
        "needed": needed,
        "all_cards": in_order(sum((Counter(box.cards) for box in needed), Counter[str]())),
        "all_buildings": sum((Counter(box.buildings) for box in needed), Counter[str]()),
        "odds_key": _odds_key(draft) if can_be_dealt else "",
        "has_club_card": bool(draft.dealt_club_cards),
        "undealt": [own.id for own in draft.club_cards if own not in draft.dealt_club_cards],
        "sides": SIDES,
        "night_places": view.night_places,
        "longest_text": LONGEST_CARD_TEXT,
    }


def _odds_key(draft: Draft) -> str:
    """Changes when the odds may have."""
    deck = msgspec.json.encode((draft.plan, draft.departures, draft.dealt_club_cards), order="deterministic")
    return blake2b(deck, digest_size=6).hexdigest()
