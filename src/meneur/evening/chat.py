"""Text chat. Who may read a message is fixed as it is sent."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from meneur.bots import Claim
from meneur.engine.model.errors import Illegal
from meneur.engine.model.state import PLAYING
from meneur.engine.views import PlayerView
from meneur.evening import facts
from meneur.evening.evening import Evening

LONGEST_MESSAGE = 300
BURST, BURST_SECONDS = 5, 10
MOST_MESSAGES = 20_000
SHOWN = 60  # of each channel, the last ones

# The groups that may talk at night, by the event in which they meet.
_MEETINGS = {"sisters_met": "sisters", "brothers_met": "brothers"}


@dataclass(frozen=True, slots=True)
class Line:
    player: int
    text: str
    claim: Claim | None  # what a bot says or is told, in place of text


@dataclass(frozen=True, slots=True)
class Channel:
    name: str  # "village", "pack", "sisters", "brothers" or "dead"
    may_write: bool
    lines: Sequence[Line]


def village_channel(village: int) -> str:
    return f"village/{village}"


def _open_to(evening: Evening, view: PlayerView) -> dict[str, bool]:
    """The channels that he may read now, and whether he may write there."""
    village = view.public.villages[view.village]
    if not evening.options.chat:
        # The village still has to hear what its bots claim.
        return {village_channel(view.village): False} if evening.bots else {}
    at_night = village.hour == "night" and village.outcome == PLAYING
    channels = {village_channel(view.village): view.public.over or (view.alive and not at_night)}
    if not view.alive:
        channels["dead"] = True
    elif at_night:
        met = [e.kind for e in view.known if e.day == village.day and e.kind in _MEETINGS]
        groups = [*(["pack"] if view.wolf else []), *(_MEETINGS[kind] for kind in met)]
        channels.update({f"{group}/{view.village}": True for group in groups})
    return channels


def channels(evening: Evening, view: PlayerView) -> list[Channel]:
    return [
        Channel(key.partition("/")[0], may_write, _lines(evening, key, view.id))
        for key, may_write in _open_to(evening, view).items()
    ]


def _lines(evening: Evening, key: str, reader: int) -> list[Line]:
    heard = [message for message in evening.messages if message.channel == key and reader in message.audience]
    return [Line(message.player, message.text, message.claim) for message in heard[-SHOWN:]]


def send(evening: Evening, player: int, channel: str, typed: str) -> None:
    game = evening.game
    writable = (key for key, may_write in _open_to(evening, game.player_view(player)).items() if may_write)
    key = next((key for key in writable if key.partition("/")[0] == channel), None)
    if key is None:
        raise Illegal("evening.error.channel_closed")
    text = " ".join("".join(c for c in typed if c.isspace() or _is_printable(c)).split())
    if not 0 < len(text) <= LONGEST_MESSAGE:
        raise Illegal("evening.error.message_length", most=LONGEST_MESSAGE)
    check_pace(evening, player)
    audience = tuple(other for other in evening.names if key in _open_to(evening, game.player_view(other)))
    evening.record(facts.Message(key, audience, player, evening.now, text))


def check_pace(evening: Evening, player: int) -> None:
    own = [message.at for message in evening.messages if message.player == player][-BURST:]
    if len(own) == BURST and evening.now - own[0] < BURST_SECONDS:
        raise Illegal("evening.error.too_fast")
    if len(evening.messages) >= MOST_MESSAGES:
        raise Illegal("evening.error.chat_full")


def _is_printable(character: str) -> bool:
    """The joiner is kept, since it holds emoji together."""
    return character == "\u200d" or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
