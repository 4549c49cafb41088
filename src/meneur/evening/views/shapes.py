"""What each screen may show of an evening."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from meneur.bots import Claim
from meneur.engine.model.questions import Answer
from meneur.engine.model.settings import Settings, Value
from meneur.engine.model.setup import ClubCard
from meneur.engine.views import GmView, PlayerView, Progress, PublicView, Reveal
from meneur.evening.auto_gm.waits import Awaited
from meneur.evening.options import Options, Visibility
from meneur.evening.state import Stage
from meneur.evening.table.ballots import HandCount
from meneur.evening.table.chat import Channel
from meneur.evening.table.guesses import Score
from meneur.evening.table.notes import OwnNotes
from meneur.evening.table.physical_cards import Recording
from meneur.evening.table.side_games import Aside
from meneur.evening.table.tasks import Task
from meneur.evening.views.moments import Moment


@dataclass(frozen=True, slots=True)
class Countdown:
    ends_at: float | None  # on the server's clock; None while it stands still
    left: float  # while it stands still


@dataclass(frozen=True, slots=True)
class Square:
    """What goes on in public in a village, around the game. Like the village, it is still at night."""

    timer: Countdown | None  # during the debate
    cast: Mapping[int, Answer]  # on the open vote, by voter; empty unless its ballots are open
    totals: Mapping[int, int]  # for each player named so far, extra votes included
    ready: Sequence[int]  # with no GM: who has seen his card, or wants the debate to end
    pause_wanted_by: Sequence[int]
    paused: bool
    voted: Sequence[int] = ()
    visibility: Visibility = "open"  # of the open vote's ballots
    awaited: Awaited | None = None  # with no GM
    moments: Sequence[Moment] = ()


@dataclass(slots=True)
class Chair:
    name: str
    player: int | None  # None before the deal
    village: int | None
    held_by: str | None  # "phone" or "bot"
    planned_village: int | None = None  # before the deal, for those who are here


@dataclass(frozen=True, slots=True)
class ScreenView:
    """All that is public."""

    stage: Stage
    options: Options
    village_names: Sequence[str]
    chairs: Sequence[Chair]
    game: PublicView | None
    squares: Sequence[Square]
    followed_by: str | None = None  # the game that the same people have gone on to


@dataclass(slots=True)
class Voice:
    """With no GM: what the village is being told aloud, beyond its chronicle."""

    call: str | None  # a call of the night, or the kind of a secret question by day
    deadline: float | None
    round: int = 1  # a call may ask everyone more than once
    reading: bool = False  # the call is ending, and everyone reads what he knows


@dataclass(frozen=True, slots=True)
class Sighting:
    day: int
    players: Sequence[int]  # at least one is a wolf; empty if he saw nothing


@dataclass(slots=True)
class PhoneView:
    """What one phone knows beyond the `ScreenView`."""

    state: str  # "lobby", "asking", "unseated" or "seated"
    name: str
    me: PlayerView | None = None  # its `step` is None: see `task`
    task: Task | None = None
    voice: Voice | None = None
    channels: Sequence[Channel] = ()
    sightings: Sequence[Sighting] = ()
    suspects: Sequence[int] = ()
    statements: Sequence[Claim] = ()  # what he may tell the bots now
    notes: OwnNotes = field(default_factory=OwnNotes)
    aside: Aside = field(default_factory=Aside)
    code: str | None = None  # of its request, while it is "asking"


@dataclass(frozen=True, slots=True)
class Device:
    """A phone, as whoever approves them sees it."""

    id: str
    name: str
    state: str
    player: int | None
    code: str | None = None  # while it is "asking": the phone shows the same


@dataclass(frozen=True, slots=True)
class Seating:
    """Before the deal: all who are here, and which of them the GMs have tapped."""

    circles: Sequence[Sequence[str]]  # by village, clockwise
    sat: Sequence[str]  # in the order of the taps


@dataclass(frozen=True, slots=True)
class ConsoleView:
    """What a GM knows beyond the `ScreenView`."""

    village: int
    recording: Recording | None
    game: GmView | None
    cast: Mapping[int, Answer]
    missing: Sequence[int]  # deciders who have cast nothing
    devices: Sequence[Device]
    resumed: bool  # the rules have changed, and the game has gone back to its last checkpoint
    step: str = ""  # the same for as long as the open question is, whatever is corrected meanwhile
    void: Mapping[int, Answer] = field(default_factory=dict)  # ballots whose choice is gone, by voter
    hands: HandCount | None = None
    voted: Sequence[int] = ()  # where ballots are hidden, `cast` and `void` are empty
    struck: Sequence[int] = ()  # and these are the candidates who have gone since the vote began
    seating: Seating | None = None


@dataclass(frozen=True, slots=True)
class Status:
    progress: Progress
    phase_since: float
    acted_at: float | None


@dataclass(frozen=True, slots=True)
class Overview:
    """What an organiser knows beyond the `ScreenView`. It holds no secret, since a host plays too."""

    id: str
    created_at: float
    villages: Sequence[Status]
    devices: Sequence[Device]
    rewind_token: str | None
    followed_by: str | None
    hidden_ballots: Visibility = "open"  # unless "open", they stand in the way of an export
    title: str = ""
    reopen_token: str | None = None  # while the game can go back to its set-up
    pending_settings: Mapping[str, Value] = field(default_factory=dict)  # they hold from the next round
    earliest_last_day: int = 1
    rewind_day: int | None = None  # to which the `rewind_token` leads back


@dataclass(frozen=True, slots=True)
class Results:
    reveal: Reveal
    scores: Sequence[Score]


@dataclass(frozen=True, slots=True)
class RulesView:
    """What the rules in force are worked out from, at any stage. It is all public."""

    preset: str
    settings: Settings
    club_cards: Sequence[ClubCard]
    cards: Sequence[str]  # in the catalogue's order: that of the seats would say who holds what
    buildings: Sequence[str]
    deck_is_secret: bool  # then `cards` has them all
    with_farms: Sequence[bool] = ()  # for each village
    decks: Sequence[Mapping[str, int]] = ()  # each village's, spare cards included; none if they are secret
    houses: Sequence[Mapping[str, int]] = ()  # each village's buildings
