"""What a death has led to. Bringing the player back to life takes none of it back."""

from meneur.engine.model.events import Event
from meneur.engine.views import GmView
from meneur.text.narrator import Narrator


def aftermath(view: GmView, player: int, narrator: Narrator) -> list[str]:
    """For the GM alone: what has followed from this player's last death, and stands."""
    journal = view.journal
    deaths = [at for at, e in enumerate(journal) if _is_death(e) and e.data["player"] == player]
    if not deaths:
        return []
    day = journal[deaths[-1]].day
    followed = [e for e in journal[deaths[-1] + 1 :] if e.day == day and _follows_from(view, e, player)]
    lines = [narrator.wording("upset.stands_anyway")]
    if events := " ".join(filter(None, map(narrator.event, followed))):
        lines.insert(0, narrator.wording("upset.stands", events=events))
    return lines


def _is_death(event: Event) -> bool:
    return event.kind in ("died", "found_dead")


def _follows_from(view: GmView, event: Event, dead: int) -> bool:
    if event.kind == "servant_took":
        return bool(event.data["target"] == dead)
    if event.kind in ("rusted", "succeeded"):
        return bool(event.data["player"] == dead)
    own, other = view.secrets.get(dead), view.secrets.get(event.data.get("player", -1))
    if own is None or other is None:
        return False
    if event.kind == "turned":
        return any(note.data.get("target") == dead for note in other.notes)
    if event.kind != "died" or other.alive:
        return False
    cause = event.data["cause"]
    # A shot and an idiot's end are named after the card that brought them.
    return other.lover == dead if cause == "grief" else cause in ("hunter", "elder") and cause == own.power
