"""A table with one card or one setting changed, to compare with it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from meneur.engine.catalogue import CARDS
from meneur.engine.model.errors import Invalid, unknown
from meneur.engine.model.settings import ALLOWED, EXILES, RouteTable, Value
from meneur.setup import add_card, remove_card
from meneur.simulation.tables import SimulatedTable


@dataclass(frozen=True, slots=True)
class Variant:
    change: str  # "+card", "-card" or "setting=value"
    table: SimulatedTable


def read_setting(text: str) -> tuple[str, Value]:
    """From `name=value`. Whether the setting takes that value is checked with the table."""
    name, equals, typed = (part.strip() for part in text.partition("="))
    name, word = name.lower(), typed.lower()
    if not equals:
        raise Invalid("simulation.error.setting", word=text[:80])
    if name == "routes" and ":" in word:
        return name, _route_table(typed)
    with suppress(ValueError):
        return name, int(word)
    return name, {"true": True, "false": False}.get(word, word)


def _route_table(text: str) -> RouteTable:
    """From `Amont:Bourg/Aval,…`, where the captain's exile goes to Bourg and the council's to Aval."""
    table = {}
    for entry in text.split(","):
        start, _, ends = (part.strip() for part in entry.partition(":"))
        if ends.count("/") != 1 or start in table:
            raise Invalid("error.routes.typed", word=entry[:80])
        table[start] = dict(zip(EXILES, map(str.strip, ends.split("/")), strict=True))
    return table


def with_settings(table: SimulatedTable, changes: dict[str, Value]) -> SimulatedTable:
    if table.plan:
        return SimulatedTable.planned(table.plan, {**table.setup.settings, **changes}, table.setup.club_cards)
    return SimulatedTable(replace(table.setup, settings={**table.setup.settings, **changes}))


def variant(table: SimulatedTable, change: str) -> Variant:
    """`+card` and `-card` swap one with a villager in each village. A bare card goes if it is dealt."""
    change = change.strip()
    if "=" in change or change in ALLOWED:
        name, value = read_setting(change)
        word = change.partition("=")[2].strip() if isinstance(value, dict) else str(value).lower()
        return Variant(f"{name}={word}", with_settings(table, {name: value}))
    card = change.lstrip("+-")
    known = [*CARDS, *(own.id for own in table.setup.club_cards)]
    card = card if card in known else card.lower()
    if card not in known:
        raise unknown("card", card, known)
    if card == "villager":
        raise Invalid("simulation.error.villager")
    plan = table.as_plan()
    holding = [at for at, village in enumerate(plan.villages) if village.cards.get(card)]
    adds = change.startswith("+") or not (holding or change.startswith("-"))
    for at in range(len(plan.villages)) if adds else holding or [0]:
        plan = (add_card if adds else remove_card)(plan, at, card)
    changed = SimulatedTable.planned(plan, table.setup.settings, table.setup.club_cards)
    return Variant(
        ("+" if adds else "-") + card, changed if table.plan else _as_written(table, changed, card)
    )


def _as_written(written: SimulatedTable, changed: SimulatedTable, card: str) -> SimulatedTable:
    """A scenario's spare cards, stage and halves carry over, unless they come with the card that changes."""
    if card in CARDS and CARDS[card].needs:
        return changed
    villages = []
    for village, planned in zip(written.setup.villages, changed.as_plan().villages, strict=True):
        cards = (name for name, count in planned.cards.items() for _ in range(count))
        seats = [replace(seat, card=name) for seat, name in zip(village.seats, cards, strict=True)]
        villages.append(replace(village, seats=seats))
    return SimulatedTable(replace(written.setup, villages=villages))
