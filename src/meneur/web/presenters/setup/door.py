"""What the set-up shows for the door: its Undo, and the way to each GM's console."""

from meneur.evening import Evening
from meneur.evening.views import LastEdit
from meneur.text import Wording
from meneur.web.links import gm_link
from meneur.web.presenters.viewer import Viewer

_MOST_NAMED = 5


def undo_question(say: Wording, edit: LastEdit) -> str:
    names = list(edit.names)
    who = names if len(names) <= _MOST_NAMED else say("setup_page.players", count=len(names))
    return say("door.undo.question", what=say(f"door.undo.{edit.kind}", players=who))


def consoles(evening: Evening, viewer: Viewer) -> list[tuple[str, str]]:
    """For each village with a GM, his console's path in this browser, and its address for another."""
    screen = evening.screen()
    links = [gm_link(evening, at) for at in range(len(screen.village_names) if screen.options.gm else 0)]
    return [(viewer.keyring.path(link), viewer.url(link)) for link in links]
