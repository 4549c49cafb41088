"""Before the game: `plan` a table for a turnout, edit the plan, read its `warnings`, then `deal`."""

from meneur.setup.cautions import Caution, warnings
from meneur.setup.dealing import deal
from meneur.setup.decks import DECKS
from meneur.setup.plans import (
    Plan,
    VillagePlan,
    add_building,
    add_card,
    check_plan,
    plan,
    remove_building,
    remove_card,
    rename_village,
)

__all__ = [
    "DECKS",
    "Caution",
    "Plan",
    "VillagePlan",
    "add_building",
    "add_card",
    "check_plan",
    "deal",
    "plan",
    "remove_building",
    "remove_card",
    "rename_village",
    "warnings",
]
