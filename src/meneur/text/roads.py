"""Where an exile is bound, as far as anyone can tell before the convoy."""

from meneur.engine.mechanics.routes import destination
from meneur.engine.model.state import PLAYING
from meneur.engine.views import PublicView
from meneur.text.narrator import Narrator

_EXILE_OF = {"captain_exile": "captain", "council_exile": "council"}


def bound_for(public: PublicView, village: int, narrator: Narrator) -> str:
    """What goes with this village's open question, if that names an exile; else ""."""
    step = public.villages[village].step
    if step is None or step.kind not in _EXILE_OF:
        return ""
    end = public.villages[
        destination(public.settings.routes, narrator.villages, village, _EXILE_OF[step.kind])
    ]
    if end.outcome != PLAYING:
        others = (other for other in public.villages if other.outcome == PLAYING and other.index != village)
        end = next(others, end)
    deserts = any(event.kind == "will_desert" and event.day == end.day for event in end.chronicle)
    leaves = deserts and all(seat.leaving for seat in end.seats if seat.alive)
    return narrator.wording("road.deserting" if leaves else "road.bound_for", name=end.name)
