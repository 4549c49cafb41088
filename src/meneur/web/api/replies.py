"""What the API sends back, and how."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import msgspec
from fastapi import Security
from fastapi.security import HTTPBearer
from starlette.responses import Response

from meneur.bots import Claim
from meneur.engine.model.events import Event
from meneur.engine.model.questions import Answer, Question
from meneur.engine.model.settings import Settings, Value
from meneur.engine.model.setup import ClubCard
from meneur.engine.offers import OpenOffer
from meneur.engine.views import Progress, Secrets, Undoable, Upset, VillageView
from meneur.evening.options import Options
from meneur.evening.views import (
    Chair,
    Channel,
    Device,
    HandCount,
    LastEdit,
    Overview,
    OwnNotes,
    Recording,
    Score,
    Seating,
    Sighting,
    Square,
    Stage,
    Task,
    Voice,
)
from meneur.setup.rosters import Why

# Only says so in the schema: `access` is what checks a link.
NEEDS_LINK = [Security(HTTPBearer(scheme_name="link", description="The viewer's link.", auto_error=False))]

encode = msgspec.json.Encoder().encode


def reply(value: object, status: int = 200) -> Response:
    return Response(encode(value), status, media_type="application/json")


@dataclass(frozen=True, slots=True)
class Problem:
    error: str  # a key that does not depend on the language, such as "error.stale"
    message: str


@dataclass(frozen=True, slots=True)
class Issued:
    link: str


@dataclass(frozen=True, slots=True)
class PlannedVillage:
    name: str
    names: Sequence[str]  # clockwise
    cards: Mapping[str, int]
    buildings: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Planned:
    """A game before its deal. `plan` is empty while there are too few names."""

    names: Sequence[str]
    plan: Sequence[PlannedVillage]
    rules: str
    settings: Mapping[str, Value]
    club_cards: Sequence[ClubCard]
    options: Options
    bots: Sequence[str]
    absent: Sequence[str] = ()
    title: str = ""


@dataclass(frozen=True, slots=True)
class Advice:
    """What the set-up offers to do next."""

    undo: LastEdit | None
    split: Sequence[int] | None  # sizes of villages that would suit the turnout better


@dataclass(frozen=True, slots=True)
class Table:
    """What is public of the game as a whole."""

    stage: Stage
    options: Options
    village_names: Sequence[str]
    chairs: Sequence[Chair]
    rules: str | None  # these three are known once the game has started
    settings: Settings | None
    club_cards: Sequence[ClubCard]


@dataclass(slots=True)
class Hand:
    """What a player knows in private."""

    player: int
    village: int
    alive: bool
    card: str
    power: str
    wolf: bool
    known: Sequence[Event]
    sightings: Sequence[Sighting]


@dataclass(slots=True)
class Phone:
    state: str
    name: str
    hand: Hand | None
    task: Task | None
    voice: Voice | None
    channels: Sequence[Channel]
    suspects: Sequence[int]
    next_link: str | None  # this phone's link in the game that has followed
    statements: Sequence[Claim] = ()  # what he may tell the bots now
    notes: OwnNotes = field(default_factory=OwnNotes)
    code: str | None = None  # of its request, while it is "asking"
    may_ask_for_side_game: bool = False
    has_asked_for_side_game: bool = False
    side_game_link: str | None = None  # this phone's, in the side game that it has a seat in
    main_game_link: str | None = None  # in a side game: this phone's link in the main one


@dataclass(frozen=True, slots=True)
class Backstage:
    """What a GM knows of a village in play."""

    token: str
    step: Question | None
    offers: Sequence[OpenOffer]
    call: str | None
    awake: Sequence[int]
    secrets: Mapping[int, Secrets]
    recent: Sequence[Event]
    forecast: Mapping[int, str]
    potions: Sequence[str]
    spare: Sequence[str]
    cursed: bool
    progress: Sequence[Progress]
    undo: Undoable | None
    cast: Mapping[int, Answer]
    missing: Sequence[int]
    resumed: bool
    void: Mapping[int, Answer] = field(default_factory=dict)  # ballots whose choice is gone, by voter
    hands: HandCount | None = None
    voted: Sequence[int] = ()  # where ballots are hidden, `cast` and `void` are empty
    struck: Sequence[int] = ()  # and these are the candidates who have gone since the vote began
    upset: Upset = field(default_factory=Upset)
    read_out: int = 0  # how many of `recent` came before the GM's last correction


@dataclass(frozen=True, slots=True)
class Console:
    village: int
    recording: Recording | None
    backstage: Backstage | None
    devices: Sequence[Device]
    seating: Seating | None = None  # before the deal


@dataclass(frozen=True, slots=True)
class RosterLine:
    text: str
    name: str  # as it is seated, or would be
    why: Why | None  # it is left out; null for a player
    under: str  # the heading or the column that leaves it out


@dataclass(frozen=True, slots=True)
class Roster:
    names: Sequence[str]
    left_out: Mapping[str, Sequence[str]]  # names not taken as players, by their heading or column
    lines: Sequence[RosterLine]


@dataclass(frozen=True, slots=True)
class Links:
    gm: Sequence[str]  # by village; none in a game with no GM
    public: str
    code: str


@dataclass(frozen=True, slots=True)
class Organiser:
    overview: Overview
    links: Links


@dataclass(frozen=True, slots=True)
class View:
    """All that one viewer may see. Of the last three, only the viewer's own is set."""

    table: Table
    villages: Sequence[VillageView]
    squares: Sequence[Square]
    phone: Phone | None = None
    console: Console | None = None
    organiser: Organiser | None = None


@dataclass(frozen=True, slots=True)
class Ending:
    """Every secret of a game that is over."""

    secrets: Mapping[int, Secrets]
    dealt: Mapping[int, str]
    events: Sequence[Event]
    scores: Sequence[Score]
