"""The sheets of a GM's corrections: their list, and the form of each."""

from markupsafe import Markup

from meneur.engine.catalogue import CARDS
from meneur.engine.corrections import HARMLESS, LONGEST_TEXT
from meneur.engine.model.commands import CORRECTION_KINDS, NAMING, CorrectionKind
from meneur.engine.model.state import PLAYING
from meneur.engine.views import SeatView
from meneur.setup.rosters import LONGEST_NAME
from meneur.web.presenters.console.console import Console
from meneur.web.presenters.console.step import Choice

_ABOUT_NOBODY = ("arrive", "potion", "skip", "go_back")
_ALSO_FOR_THE_DEAD = (*HARMLESS, "true_card", "swap_cards")


def listed(console: Console) -> Markup:
    return console.render("sheets/corrections", kinds=possible(console))


def form(console: Console, kind: CorrectionKind, player: int | None) -> Markup:
    return console.render(
        "sheets/correction",
        takes_a_name=kind in NAMING,
        kind=kind,
        players=_players(console, kind),
        chosen=player,
        options=_options(console, kind),
        longest=LONGEST_TEXT,
        longest_name=LONGEST_NAME,
        undo_instead=_undo_instead(console) if kind == "revive" else None,
    )


def _undo_instead(console: Console) -> str | None:
    """Says whose deaths came of the last move. Unlike reviving, undoing it leaves nothing of them."""
    last, narrator = console.game.undo, console.narrator
    if last is None or not last.killed:
        return None
    names = narrator.players(last.killed)
    return narrator.wording("console.correct.undo_instead", players=names, what=narrator.undo(last))


def possible(console: Console, player: SeatView | None = None) -> list[CorrectionKind]:
    """Those that make sense now, at this table or for this one player."""
    step = console.game.step
    needs = {
        "house": console.village.has_buildings,
        "move": bool(_options(console, "move")),
        "skip": step is not None and step.shape != "wait",
        "go_back": console.game.upset.missed_call is not None,
    }
    kinds = [kind for kind in CORRECTION_KINDS if (step or kind in HARMLESS) and needs.get(kind, True)]
    if player:
        return [kind for kind in kinds if player in _players(console, kind)]
    return [kind for kind in kinds if kind in _ABOUT_NOBODY or _players(console, kind)]


def _players(console: Console, kind: CorrectionKind) -> list[SeatView]:
    seats = console.village.seats
    if kind in _ABOUT_NOBODY:
        return []
    # The living too may need saving, from a bite or the rust. To list only them would tell who they are.
    if kind == "revive":
        return sorted(seats, key=lambda seat: seat.alive)
    return [seat for seat in seats if seat.alive or kind in _ALSO_FOR_THE_DEAD]


def _options(console: Console, kind: CorrectionKind) -> list[Choice]:
    narrator, game, village = console.narrator, console.game, console.village
    say = narrator.wording
    match kind:
        case "card" | "true_card" | "arrive":
            alone = len(game.public.villages) == 1
            cards = [name for name, card in CARDS.items() if alone or not card.single_village]
            return [Choice(card, narrator.card(card), card) for card in (*cards, *narrator.club_cards)]
        case "side":
            return [Choice(side, narrator.side(side)) for side in ("village", "wolves")]
        case "seat":
            return [Choice(str(seat.id), seat.name) for seat in village.seats]
        case "swap_cards":
            return [
                Choice(str(seat.id), seat.name if seat.alive else f"† {seat.name}") for seat in village.seats
            ]
        case "house":
            held = (seat.building for seat in village.seats if seat.building)
            buildings = dict.fromkeys([*village.empty_buildings, *held])
            houses = [Choice(building, narrator.building(building), building) for building in buildings]
            return [*houses, Choice("", say("console.correct.no_building"))]
        case "potion":
            return [Choice(potion, narrator.option(kind, potion)) for potion in ("life", "death")]
        case "move":
            others = (v for v in game.public.villages if v is not village and v.outcome == PLAYING)
            return [Choice(other.name, other.name) for other in others]
        case _:
            return []
