"""What a change of the draft would discard of the organiser's work, so that he can be asked first."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Literal

from meneur.engine.model.errors import Refusal
from meneur.evening.draft.draft import Draft
from meneur.evening.draft.refitting import edits_of, given_names, sizes_of
from meneur.evening.options import Options

Work = Literal["deck", "kind_of_deck", "village_names", "seats", "rules", "club_cards"]


class WouldDiscard(Refusal):
    """The same action goes through once it is confirmed."""


def check_nothing_lost(old: Draft, new: Draft, meant: Collection[Work] = ()) -> None:
    if lost := [work for work in losses(old, new) if work not in meant]:
        raise WouldDiscard(
            "door.ask.discard",
            also=[f"door.lost.{work}" for work in lost],
            villages=sorted(_village_names(old) - _village_names(new)),
        )


def losses(old: Draft, new: Draft) -> list[Work]:
    found: dict[Work, bool] = {
        "deck": _loses_cards(old, new),
        "kind_of_deck": _falls_to_the_simple_deck(old, new),
        "village_names": not _village_names(old) <= _village_names(new),
        "seats": _loses_seats(old, new),
        "rules": _loses_rules(old, new),
        "club_cards": not set(old.club_cards) <= set(new.club_cards),
    }
    return [work for work, is_lost in found.items() if is_lost]


def _loses_cards(old: Draft, new: Draft) -> bool:
    was, now = old.worked_plan, new.worked_plan
    if was is None or was == now:
        return False
    edits = edits_of(was, old.usual_plan(sizes_of(was)))
    if now is None or len(now.villages) != len(edits):
        return any(edits)
    return any(
        {**village.cards, **village.buildings}.get(name, 0) != count
        for village, counts in zip(now.villages, edits, strict=True)
        for name, count in counts.items()
    )


def _falls_to_the_simple_deck(old: Draft, new: Draft) -> bool:
    """As it does when the same players are split into villages too small for any other."""
    is_split = old.names == new.names and len(new.circles) > len(old.circles) > 1
    return is_split and old.deck_kind != new.deck_kind == "simple"


def _village_names(draft: Draft) -> set[str]:
    table = draft.worked_plan
    return set(given_names(table).values()) if table else set()


def _loses_seats(old: Draft, new: Draft) -> bool:
    was, now = _homes(old), _homes(new)
    return any(
        name not in new.placed or was.get(name) != now.get(name) for name in old.placed if name in new.names
    )


def _homes(draft: Draft) -> dict[str, float]:
    """From 0 for the first village to 1 for the last, which stays the last when a centre comes or goes."""
    rows = draft.all_chairs
    return {name: at / max(1, len(rows) - 1) for at, row in enumerate(rows) for name in row}


def _loses_rules(old: Draft, new: Draft) -> bool:
    usual, now = asdict(Options()), asdict(new.options)
    options = (value not in (usual[name], now[name]) for name, value in asdict(old.options).items())
    return any(options) or not old.settings.items() <= new.settings.items()
