"""A GM's corrections. Each checks, then changes data, and asks nothing: the flow draws the consequences."""

from collections.abc import Callable

from meneur.engine.corrections import cards, lives, places
from meneur.engine.corrections.checks import LONGEST_TEXT, free_name, member
from meneur.engine.model.commands import CORRECTION_KINDS, Correction
from meneur.engine.model.errors import Illegal, unknown
from meneur.engine.model.state import PLAYING, Village

__all__ = ["HARMLESS", "LONGEST_TEXT", "correct"]

# These change no fact that a rule reads, so they leave the open question as it is.
HARMLESS = ("rename", "substitute", "remark")


def correct(village: Village, correction: Correction) -> list[Village]:
    """Applies any correction but `skip` and `go_back`. Returns the villages to be asked again."""
    if correction.kind not in CORRECTION_KINDS:
        raise unknown("correction", correction.kind, CORRECTION_KINDS)
    if correction.kind in HARMLESS:
        _CORRECTIONS[correction.kind](village, correction)
        return []
    if village.outcome != PLAYING:
        raise Illegal("error.village_ended")
    if correction.kind == "move":
        return [village, places.move(village, correction)]
    _CORRECTIONS[correction.kind](village, correction)
    return [village]


def _rename(village: Village, correction: Correction) -> None:
    player = member(village, correction.player)
    former, player.name = player.name, free_name(village, correction.text, of=player)
    village.announce(
        "renamed" if correction.kind == "rename" else "substituted", player=player.id, text=former
    )


def _remark(village: Village, correction: Correction) -> None:
    player = member(village, correction.player)
    player.remark = (correction.text or "").strip()[:LONGEST_TEXT]
    village.note("remarked", player=player.id)


def _toggle_potion(village: Village, correction: Correction) -> None:
    potions = ("life", "death")
    if correction.option not in potions:
        raise unknown("potion", correction.option, potions)
    had = correction.option in village.potions
    village.potions = [p for p in potions if (p in village.potions) != (p == correction.option)]
    village.note("potion_taken" if had else "potion_given", option=correction.option)


_CORRECTIONS: dict[str, Callable[[Village, Correction], None]] = {
    "kill": lives.put_to_death,
    "leave": lives.leave,
    "revive": lives.revive,
    "arrive": places.arrive,
    "rename": _rename,
    "substitute": _rename,
    "remark": _remark,
    "true_card": cards.record_true_card,
    "swap_cards": cards.swap_cards,
    "card": cards.change_card,
    "side": cards.change_side,
    "seat": places.reseat,
    "house": places.rehouse,
    "captain": places.change_captain,
    "potion": _toggle_potion,
}
