"""What each viewer may see of a game."""

from meneur.engine.views.shapes import (
    GmView,
    PlayerView,
    Progress,
    PublicView,
    Reveal,
    SeatView,
    Secrets,
    Undoable,
    Upset,
    VillageView,
)
from meneur.engine.views.viewer import Views

__all__ = [
    "GmView",
    "PlayerView",
    "Progress",
    "PublicView",
    "Reveal",
    "SeatView",
    "Secrets",
    "Undoable",
    "Upset",
    "Views",
    "VillageView",
]
