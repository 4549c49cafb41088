"""A game told night by night and day by day. From the public events alone, it is the chronicle."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from meneur.engine.model.events import Event
from meneur.text.narrator import Narrator

# Said at the table to open a night or a debate; in a story the chapter's title does that.
_OPENINGS = ("night_fell", "debate")


@dataclass(frozen=True, slots=True)
class Chapter:
    """One night or one day of one village. Dawn opens the day."""

    village: int
    day: int
    hour: str  # "eve", "night" or "day"
    title: str  # names the village too, where there are several
    sentences: list[str]


def story(
    events: Iterable[Event], narrator: Narrator, to: int | None = None, *, ballots: bool = False
) -> list[Chapter]:
    """The chapters in order of time, then of village. `to` is the player who reads them, if any.

    With `ballots`, a count is followed by who voted for whom, where that is known.
    """
    chapters: dict[tuple[int, bool, int, str], Chapter] = {}
    for event in events:
        if event.kind in _OPENINGS or not (sentence := narrator.event(event, to)):
            continue
        hour = "day" if event.hour == "dawn" else event.hour
        if hour == "eve" and (event.day, True, event.village, "day") in chapters:
            hour = "day"  # an election before the first night, but after an opening day
        place = (event.day, hour != "night", event.village, hour)
        if place not in chapters:
            chapters[place] = Chapter(event.village, event.day, hour, _title(event, hour, narrator), [])
        chapters[place].sentences.append(sentence)
        if ballots and event.kind == "counted":
            chapters[place].sentences.extend(_ballots(event, narrator))
    return [chapters[place] for place in sorted(chapters, key=lambda place: place[:3])]


def _ballots(count: Event, narrator: Narrator) -> Iterator[str]:
    for named, _ in count.data["totals"]:
        if voters := [voter for voter, choice in count.data["ballots"] if choice == named]:
            yield narrator.wording(
                "phone.ballots",
                players=narrator.players(voters),
                count=len(voters),
                target=narrator.player(named),
            )


def _title(event: Event, hour: str, narrator: Narrator) -> str:
    when = narrator.hour(event.day, hour)
    return f"{when} · {narrator.villages[event.village]}" if len(narrator.villages) > 1 else when
