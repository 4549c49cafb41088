"""The second page: the villages, and what each is dealt."""

from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.table import FEWEST_SEATS, MOST_SEATS, MOST_VILLAGES
from meneur.evening.limits import LONGEST_CARD_TEXT
from meneur.evening.views import SIDES, SetupView
from meneur.setup import warnings
from meneur.setup.decks import VILLAGER, in_order
from meneur.setup.splits import FEWEST_CLUB_SEATS
from meneur.setup.stock import BOXES, MOST_COPIES, PIECES
from meneur.setup.suggestions import costs_for, suggestions_for
from meneur.text import Narrator
from meneur.web.presenters.setup.common import counted, is_large
from meneur.web.presenters.setup.odds import odds_key

_DAY_LENGTHS = (3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 35, 40, 50, 60)  # in minutes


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
        "counted": lambda cards: counted(narrator, cards),
        "buildings": BUILDINGS,
        "cautions": [
            say(caution.key, **caution.values)
            for caution in warnings(plan, draft.club_cards)
            if caution.key != "setup.warning.no_wolf"  # it stops the deal, and is shown as that
        ],
        "needed": needed,
        "pieces": (pieces := view.pieces),
        "all_cards": in_order({card: count for card, count in pieces.items() if card not in BUILDINGS}),
        "all_buildings": {building: count for building, count in pieces.items() if building in BUILDINGS},
        "piece_name": lambda piece: narrator.building(piece) if piece in BUILDINGS else narrator.card(piece),
        "published_boxes": BOXES,
        "published_pieces": PIECES,
        "most_copies": MOST_COPIES,
        "suggestions": suggestions_for(plan),
        "costs": costs_for(plan),
        "pinnable": [c for c in CARDS if c != VILLAGER and any(c in each.cards for each in plan.villages)],
        "day_lengths": _DAY_LENGTHS,
        "odds_key": odds_key(draft) if can_be_dealt else "",
        "has_club_card": bool(draft.dealt_club_cards),
        "undealt": [own.id for own in draft.club_cards if own not in draft.dealt_club_cards],
        "sides": SIDES,
        "night_places": view.night_places,
        "longest_text": LONGEST_CARD_TEXT,
    }
