"""Which cards could be in a village, by what is public. Calls follow this, so they give nothing away.

For each card, a village knows whose decks a copy here could have come from (`origins`). A copy that
is shown dead is counted against a village only if it must have come from those same decks.
"""

from meneur.engine.mechanics.asking import cue
from meneur.engine.model.errors import Illegal
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import PLAYING, Village


def _origins(village: Village, card: str) -> list[int]:
    return village.origins.get(card) or [village.index]


def _known_deck(village: Village, origin: int) -> list[str]:
    if origin == village.index:
        return village.deck
    return village.world.villages[origin].deck[: village.deck_sizes[origin]]


def _hear_of_decks(village: Village) -> None:
    village.deck_sizes = tuple(len(other.deck) for other in village.world.villages)


def could_be_here(village: Village, card: str) -> bool:
    origins = _origins(village, card)
    copies = sum(_known_deck(village, origin).count(card) for origin in origins)
    gone = sum(
        shown == card and all(source in origins for source in sources)
        for shown, sources in (*village.shown_here, *village.shown_elsewhere)
    )
    return copies > gone


def could_act_here(village: Village, card: str) -> bool:
    """Like `could_be_here`, counting the cards that could be borrowed."""
    return card in village.stage or could_be_here(village, card)


def count_as_gone(village: Village, card: str) -> None:
    village.shown_here += ((card, _origins(village, card)),)


def count_as_back(village: Village, card: str) -> None:
    for at, (shown, _) in enumerate(village.shown_here):
        if shown == card:
            village.shown_here = village.shown_here[:at] + village.shown_here[at + 1 :]
            return


def suspicions(village: Village) -> dict[str, list[int]]:
    """The cards that a traveller from here could hold, with their origins."""
    dealt = dict.fromkeys(card for other in village.world.villages for card in other.deck)
    return {card: _origins(village, card) for card in dealt if could_be_here(village, card)}


def suspect(village: Village, brought: dict[str, list[int]]) -> None:
    _hear_of_decks(village)
    for card, origins in brought.items():
        village.origins[card] = sorted({*_origins(village, card), *origins})


def share_news(villages: list[Village]) -> None:
    """Each village hears which cards the others have seen die."""
    for village in villages:
        _hear_of_decks(village)
        village.shown_elsewhere = tuple(
            shown for other in villages if other is not village for shown in other.shown_here
        )


def first_night(village: Village) -> bool:
    return village.day == 1


def could_be_new(village: Village, card: str) -> bool:
    """Whether tonight could be a holder's first night with this card."""
    return village.day == 1 or village.card_changed_hands or card in village.stage


def call_to_go_back_to(village: Village) -> str | None:
    """The first of tonight's calls that a new holder has missed."""
    missed = [call for holder, call in village.tonight.missed.items() if village.resident(holder)]
    calls = village.world.book.night if missed and village.hour == "night" else ()
    return next((call.name for call in calls if call.name in missed), None)


def place_of_call(village: Village, name: str | None) -> int:
    """Where a call comes in the order of the night. Refused unless tonight has got that far."""
    so_far = village.world.book.night[: village.tonight.place + 1]
    for place, call in enumerate(so_far) if village.hour == "night" and village.outcome == PLAYING else ():
        if call.name == name and not call.silent:
            return place
    raise Illegal("error.correction.no_call")


def cover_for(village: Village, card: str, kind: str) -> Flow[None]:
    """Stands in for a secret question by day that nobody was there to be asked."""
    if village.world.narrated and village.settings.call_absent_cards and could_act_here(village, card):
        yield cue(kind, secret=True)
