"""What is said aloud in a village with no GM."""

from dataclasses import dataclass

from meneur.engine.model.questions import Question
from meneur.engine.views import VillageView
from meneur.text import Narrator
from meneur.web.presenters.shared.painter import html

# More than one step ever adds to a chronicle, so that none goes by unsaid.
RECENT_EVENTS = 30


@dataclass(frozen=True, slots=True)
class Line:
    id: str  # a device says each once
    text: str
    afterwards: str = ""  # said when the line is gone


def draw_lines(narrator: Narrator, village: VillageView, call: str | None) -> str:
    recent = list(enumerate(village.chronicle))[-RECENT_EVENTS:]
    told = [Line(f"{village.index}/{at}", text) for at, event in recent if (text := narrator.event(event))]
    return html(narrator, "screen/lines.html", lines=[*told, *_cue(narrator, village, call)])


def _cue(narrator: Narrator, village: VillageView, call: str | None) -> list[Line]:
    """A GM's words, except where they speak of gestures: `screen.voice` has others for those."""
    step, say = village.step, narrator.wording
    name = call or (step.kind if step else None)
    if name is None:
        return []
    moment = f"{village.index}/{len(village.chronicle)}/{name}"
    if village.hour == "night":
        key = f"screen.voice.call.{name}"
        return [
            Line(
                moment, say(key) if key in say else narrator.call(name, "wake"), narrator.call(name, "sleep")
            )
        ]
    text = words(narrator, name, step)
    return [Line(moment, text)] if text else []


def words(narrator: Narrator, kind: str, step: Question | None) -> str:
    """What opens a step of the day."""
    key = f"screen.voice.question.{kind}"
    return narrator.wording(key) if key in narrator.wording else narrator.question(kind, "say", step)
