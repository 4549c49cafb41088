"""Text chat. Who may read a message is fixed as it is sent."""

from __future__ import annotations

import unicodedata
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from meneur.bots import Claim
from meneur.engine.model.errors import Illegal
from meneur.engine.model.state import PLAYING
from meneur.engine.views import PlayerView
from meneur.evening import facts
from meneur.evening.limits import LONGEST_MESSAGE
from meneur.evening.timeline import Undone

if TYPE_CHECKING:
    from meneur.evening.state import State

BURST, BURST_SECONDS = 5, 10
MOST_MESSAGES = 20_000
SHOWN = 60  # of each channel, the last ones

# The groups that may talk at night, by the event in which they meet.
_MEETINGS = {"sisters_met": "sisters", "brothers_met": "brothers", "siblings_met": "siblings"}


@dataclass(frozen=True, slots=True)
class Line:
    player: int
    text: str
    claim: Claim | None  # what a bot says or is told, in place of text
    when: tuple[int, str] | None = None  # the day and the hour; the first release did not keep them


@dataclass(slots=True)
class Channel:
    name: str  # "village", "pack", "sisters", "brothers", "siblings" or "dead"
    may_write: bool
    lines: Sequence[Line]


class Chat:
    absorbs = (facts.Message, facts.Unsaid, facts.Spoke)

    def __init__(self) -> None:
        self.messages: dict[int, facts.Message] = {}  # by how many came before
        self.sent = 0
        self.sent_at: defaultdict[int, deque[float]] = defaultdict(lambda: deque(maxlen=BURST))  # by player
        # The same by channel and audience, so that a reader's last lines cost no more in a long evening.
        self._lines: defaultdict[str, dict[Sequence[int], dict[int, Line]]] = defaultdict(dict)
        self.spoke: dict[int, facts.Spoke] = {}  # by village, when its bots last had their say

    def absorb(self, fact: facts.Message | facts.Unsaid | facts.Spoke) -> None:
        match fact:
            case facts.Message():
                when = (fact.claim.day, "day") if fact.claim else fact.when
                line = Line(fact.player, fact.text, fact.claim, when)
                self._lines[fact.channel].setdefault(fact.audience, {})[self.sent] = line
                self.messages[self.sent] = fact
                self.sent_at[fact.player].append(fact.at)
                self.sent += 1
            case facts.Unsaid(numbers):
                for number in numbers:
                    message = self.messages.pop(number)
                    del self._lines[message.channel][message.audience][number]
            case facts.Spoke(village):
                self.spoke[village] = fact

    def last_lines(self, channel: str, reader: int) -> list[Line]:
        heard: dict[int, Line] = {}
        for audience, lines in self._lines[channel].items():
            if reader in audience:
                heard.update(islice(reversed(lines.items()), SHOWN))
        return [heard[number] for number in sorted(heard)[-SHOWN:]]

    def take_back(self, state: State, undone: Undone) -> None:
        """What bots have said since goes. What people have said stands."""
        village = undone.village
        since = range(self.sent - sum(isinstance(fact, facts.Message) for fact in undone.since), self.sent)
        unsaid = tuple(
            number
            for number in since
            if (message := self.messages.get(number))
            and message.channel == village_channel(village)
            and message.claim
            and not (message.by_a_person or _is_a_person(state, village, message))
        )
        if unsaid:
            state.record(facts.Unsaid(unsaid))
        was = undone.last(facts.Spoke) or facts.Spoke(village, facts.NO_DAY)
        if was != self.spoke.get(village, was):
            state.record(was)


def _is_a_person(state: State, village: int, message: facts.Message) -> bool:
    """Format 1 did not say whose a claim was, so the seat's present holder has to."""
    is_a_bot = message.player in state.devices.bots or village in state.options.bot_villages
    return message.by_a_person is None and not is_a_bot


def village_channel(village: int) -> str:
    return f"village/{village}"


def _open_to(state: State, view: PlayerView) -> dict[str, bool]:
    """The channels that he may read now, and whether he may write there."""
    village = view.public.villages[view.village]
    if not state.options.chat:
        # The village still has to hear what its bots claim.
        return {village_channel(view.village): False} if state.devices.bots else {}
    at_night = village.hour == "night" and village.outcome == PLAYING
    channels = {village_channel(view.village): view.public.over or (view.alive and not at_night)}
    if not view.alive:
        if not view.dying:  # the dead would tell a hunter whom to shoot
            channels["dead"] = True
    elif at_night:
        met = [e.kind for e in view.known if e.day == village.day and e.kind in _MEETINGS]
        groups = [*(["pack"] if view.wolf else []), *(_MEETINGS[kind] for kind in met)]
        channels.update({f"{group}/{view.village}": True for group in groups})
    return channels


def channels(state: State, view: PlayerView) -> list[Channel]:
    return [
        Channel(key.partition("/")[0], may_write, state.chat.last_lines(key, view.id))
        for key, may_write in _open_to(state, view).items()
    ]


def _when(view: PlayerView, key: str) -> tuple[int, str]:
    """The dead are of every village, so theirs is the time of whichever is furthest on."""
    villages = view.public.villages if key == "dead" else [view.public.villages[view.village]]
    latest = max(villages, key=lambda village: (village.day, village.hour != "night"))
    return latest.day, "day" if latest.hour == "dawn" else latest.hour


def send(state: State, player: int, channel: str, typed: str) -> None:
    game, view = state.game, state.game.player_view(player)
    writable = (key for key, may_write in _open_to(state, view).items() if may_write)
    key = next((key for key in writable if key.partition("/")[0] == channel), None)
    if key is None:
        raise Illegal("evening.error.channel_closed")
    text = one_line(typed)
    if not 0 < len(text) <= LONGEST_MESSAGE:
        raise Illegal("evening.error.message_length", most=LONGEST_MESSAGE)
    check_pace(state, player)
    audience = tuple(other for other in state.names if key in _open_to(state, game.player_view(other)))
    state.record(facts.Message(key, audience, player, state.now, text, when=_when(view, key)))


def one_line(typed: str) -> str:
    return " ".join("".join(c for c in typed if c.isspace() or _is_printable(c)).split())


def check_pace(state: State, player: int) -> None:
    own = state.chat.sent_at[player]
    if len(own) == BURST and 0 <= state.now - own[0] < BURST_SECONDS:
        raise Illegal("evening.error.too_fast")
    if state.chat.sent >= MOST_MESSAGES:
        raise Illegal("evening.error.chat_full")


def _is_printable(character: str) -> bool:
    """The joiner is kept, since it holds emoji together."""
    return character == "\u200d" or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
