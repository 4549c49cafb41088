"""The first page: who plays."""

from meneur.engine.table import FEWEST_SEATS
from meneur.evening.views import SetupView
from meneur.text import Narrator

_ROUND_TURNOUTS = (8, 12, 18, 40, 50)  # that bots may fill a table up to


def shown(view: SetupView, _narrator: Narrator, _village: int) -> dict[str, object]:
    one_more = len(view.draft.present) + 1
    return {
        "namesakes": view.namesakes,
        "fewest": FEWEST_SEATS,
        "turnouts": [one_more, *[turnout for turnout in _ROUND_TURNOUTS if turnout > one_more][:2]],
    }
