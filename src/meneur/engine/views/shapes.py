"""What each kind of viewer gets. Templates, bots and API clients read these, never the state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from meneur.engine.model.events import Event
from meneur.engine.model.hooks import Note
from meneur.engine.model.questions import Answer, Question
from meneur.engine.model.settings import Settings
from meneur.engine.model.setup import ClubCard
from meneur.engine.offers import OpenOffer


@dataclass(frozen=True, slots=True)
class SeatView:
    id: int
    name: str
    alive: bool
    card: str | None  # if it has been shown
    building: str | None
    building_spent: bool
    immune: bool
    voteless: bool
    newcomer: bool  # arrived since night last fell
    leaving: bool  # with this evening's convoy
    went_home: bool
    marks: int  # the votes that he starts the hanging with


@dataclass(frozen=True, slots=True)
class VillageView:
    """What anyone may know of a village. It does not change in the course of a night."""

    index: int
    name: str
    day: int
    hour: str
    outcome: str
    winners: Sequence[int]  # only the living, until the whole game is over
    seats: Sequence[SeatView]  # clockwise, the dead included
    captain: int | None
    has_buildings: bool
    empty_buildings: Sequence[str]
    deck: Sequence[str] | None  # as dealt, and sorted; None if the house rules keep it secret
    stage: Sequence[str]
    group: Sequence[int]
    step: Question | None  # the public part of the open question; None at night, or when it is secret
    chronicle: Sequence[Event]
    on_points: bool = False  # its outcome was decided on the last day


@dataclass(frozen=True, slots=True)
class PublicView:
    rules: str
    settings: Settings
    club_cards: Sequence[ClubCard]
    names: Mapping[int, str]
    villages: Sequence[VillageView]
    over: bool


@dataclass(slots=True)
class PlayerView:
    public: PublicView
    id: int
    village: int
    alive: bool
    card: str
    power: str  # the card whose power he has
    wolf: bool
    known: Sequence[Event]  # what he has been told in private
    step: Question | None  # the open question, if he is among those who decide it
    dying: bool = False  # he is dead, and may yet have to act: to shoot, or to name the next captain


@dataclass(frozen=True, slots=True)
class Secrets:
    """All that is true of one player."""

    id: int
    village: int
    alive: bool
    card: str
    power: str
    wolf: bool
    goal: str
    infected: bool
    turned: bool
    rusted: bool
    powerless: bool  # by the curse
    lover: int | None
    charmed_by: Sequence[int]
    cause: str | None
    remark: str
    notes: Sequence[Note]
    tonight: Sequence[str]  # of "bitten", "shielded", "healed" and "doomed"


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a village has got. It says nothing of who holds what."""

    index: int
    day: int
    hour: str
    outcome: str
    living: int
    call: str | None
    step: str | None  # the kind of its public question


@dataclass(frozen=True, slots=True)
class Undoable:
    """What an undo would take back, or any other move of a GM's."""

    kind: str  # of the question that was answered, or of the correction
    correction: bool
    call: str | None
    answer: Answer  # for a correction, the player concerned
    offers: Sequence[str]
    shown: bool  # players have been told or shown something since
    killed: Sequence[int] = ()  # who died or went home by it
    name: str | None = None  # that a correction gave to a player


@dataclass(frozen=True, slots=True)
class Upset:
    """What a slip has cost this village, or still may. The GM must be told."""

    missed_call: str | None = None  # over tonight, though its card has a new holder: `go_back` reopens it
    to_replay: Sequence[Undoable] = ()  # after going back: to be played again, if they are still legal
    lost: Sequence[Undoable] = ()  # moves that no longer stand, and that this GM did not undo
    reopened_by: int | None = None  # the village whose end was undone
    needs_rewind: bool = False  # this village's end can be taken back only by the organiser
    rewound: bool = False  # the organiser has taken the game back to here


@dataclass(frozen=True, slots=True)
class GmView:
    """One village, secrets included."""

    public: PublicView
    village: int
    secrets: Mapping[int, Secrets]  # for each seat
    step: Question | None  # None once the village has ended
    offers: Sequence[OpenOffer]
    call: str | None
    call_number: int  # from 1
    calls: int
    awake: Sequence[int]
    recent: Sequence[Event]  # since the GM's last answer
    journal: Sequence[Event]
    forecast: Mapping[int, str]  # at night: who would die if dawn came now, and of what
    potions: Sequence[str]
    spare: Sequence[str]
    cursed: bool
    progress: Sequence[Progress]  # of every village
    feigned_offers: Sequence[str]  # kinds to show beside `offers`, whose absence would be telling
    token: str = ""
    undo: Undoable | None = None
    upset: Upset = Upset()
    read_out: int = 0  # how many of `recent` came before the GM's last correction
    prompted: bool = False  # the open question was put to the village before that correction


@dataclass(frozen=True, slots=True)
class Reveal:
    """Everything, once the game is over."""

    public: PublicView
    secrets: Mapping[int, Secrets]
    dealt: Mapping[int, str]  # each player's first card
    events: Sequence[Event]
