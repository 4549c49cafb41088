"""Every lasting fact of a game, as plain data."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from meneur.engine.model.editions import LATEST
from meneur.engine.model.events import Event

if TYPE_CHECKING:
    from meneur.engine.model.hooks import Card
    from meneur.engine.model.rulebook import Rulebook
    from meneur.engine.model.settings import Settings

# "eve" is the time before the first night. Night n and its dawn come before day n.
Hour = Literal["eve", "night", "dawn", "day"]
PLAYING = "playing"


@dataclass(slots=True, eq=False)
class Player:
    id: int
    name: str
    card: str
    power: str  # the card whose power he has: his own, unless he has borrowed one
    village: int  # where he lives, or the one that he belongs to once dead
    wolf: bool  # by his card, infected or turned
    building: str | None = None
    alive: bool = True
    cause: str | None = None
    shown: str | None = None  # his card, if everyone has seen it
    infected: bool = False
    turned: bool = False
    rusted: bool = False
    lover: int | None = None
    charmed_by: tuple[int, ...] = ()
    voteless: bool = False
    building_spent: bool = False
    immune: bool = False  # to bites and ballots, by his building
    remark: str = ""  # the GM's own note, such as an agreed sign
    memory: dict[str, Any] = field(default_factory=dict)  # kept by his power, and lost with it


@dataclass(slots=True)
class Tonight:
    """What dawn will weigh."""

    bites: dict[int, str] = field(default_factory=dict)  # the cause, by victim
    doomed: dict[int, str] = field(default_factory=dict)  # deaths that nothing prevents
    victim: int | None = None  # the pack's
    shielded: tuple[int, ...] = ()
    healed: tuple[int, ...] = ()
    ends_curse: bool = False
    spared: dict[int, str] = field(default_factory=dict)  # by the GM, each from one of the rules' dooms
    place: int = 0  # of the open call, in the order of the night; past the last one at the recap
    woken: dict[str, list[int]] = field(default_factory=dict)  # by call
    cast_changed: bool = False  # a correction may have changed who wakes at the open call
    missed: dict[int, str] = field(default_factory=dict)  # by new holder: his call, which was over
    card_changed_hands: bool = False  # by a correction, and perhaps after that card's call
    secrets: dict[str, Any] = field(default_factory=dict)  # kept by cards, under their own names


@dataclass(slots=True)
class Hanging:
    """A hanging under way, kept here so that a correction loses none of it."""

    prepared: tuple[str, ...] = ()  # the buildings whose holders have had their say
    barred: tuple[int, ...] = ()
    head_start: tuple[int, ...] = ()
    tied: tuple[int, ...] = ()
    condemned: int | None = None


@dataclass(slots=True)
class Today:
    """What lasts from one nightfall to the next."""

    vagabond_died: bool = False  # at dawn
    marks: tuple[int, ...] = ()  # one entry for each vote that a player starts the hanging with
    barred: tuple[int, ...] = ()  # from today's hangings
    unhoused: tuple[int, ...] = ()  # evicted or ousted
    eviction_tried: bool = False  # and no other may be
    named_for_eviction: tuple[int, ...] = ()
    hanging_begun: bool = False
    named_early: tuple[tuple[int, int], ...] = ()  # voter and target of each vote cast ahead of the others
    rebels: tuple[int, ...] = ()
    housing_by: str | None = None  # "rebels" or "gm", during a revolt
    expelled: int | None = None
    decided: tuple[str, ...] = ()  # the evening's questions that have been answered
    desert_to: int | None = None
    captain_exile: int | None = None
    council_exile: int | None = None
    newcomers: tuple[int, ...] = ()
    to_hand_over: tuple[int, ...] = ()  # newcomers whose secrets the GM has yet to read
    draws: int = 0


@dataclass(slots=True, eq=False)
class Village:
    world: World = field(repr=False)
    settings: Settings = field(repr=False)
    index: int
    name: str
    seats: list[int]  # clockwise, the dead included
    deck: list[str]  # every card dealt here, spare ones included
    houses: list[str]  # every building that stands, held or not
    has_buildings: bool  # stays true if they all burn
    spare: list[str]
    stage: list[str]
    group: list[int]
    others_in_play: list[int]
    awaits_convoy: bool  # another village was in play when this night fell
    potions: list[str]
    living: list[Player] = field(default_factory=list, repr=False)  # in seat order
    day: int = 0
    hour: Hour = "eve"
    call: str | None = None
    calls_tonight: tuple[str, ...] = ()
    outcome: str = PLAYING
    winners: tuple[int, ...] = ()
    on_points: bool = False
    captain: int | None = None  # a dead one stays until he has named his successor
    handing_on: bool = False
    dying: list[int] = field(default_factory=list)  # the queue of deaths to settle
    unveiled: int | None = None  # the head of that queue, once his card has been dealt with
    wolf_died: bool = False
    wolf_died_elsewhere: bool = False  # by the last convoy
    cursed: bool = False
    cursed_by: tuple[int, ...] = ()  # whose deaths brought it
    curse_is_known: bool = False
    curse_due: bool = False
    curse_due_for: str = ""  # how long, if the setting has changed since it was brought
    curse_due_to: tuple[int, ...] = ()
    innocent_hanged_on: int | None = None
    borrowed: tuple[str, ...] = ()  # from the stage, which they leave at nightfall
    barred_tomorrow: tuple[int, ...] = ()
    # What anyone can work out about the cards that could be here: see mechanics/calls.py.
    origins: dict[str, list[int]] = field(default_factory=dict)
    shown_here: tuple[tuple[str, list[int]], ...] = ()
    shown_elsewhere: tuple[tuple[str, list[int]], ...] = ()
    deck_sizes: tuple[int, ...] = ()  # each village's, at the last news: a correction may have added to it
    card_changed_hands: bool = False
    asked: int = 0  # questions so far
    heard: int = 0  # how many of the game's events had happened at this village's last answer
    read_out: int = 0  # and at its last correction, by when the GM had read them out
    prompted: str | None = None  # the question that was open then, until the next answer
    today: Today = field(default_factory=Today)
    tonight: Tonight = field(default_factory=Tonight)
    hanging: Hanging | None = None

    def count_living(self) -> None:
        """Call after any change to the seats or to who is alive."""
        players = self.world.players
        self.living = [player for seat in self.seats if (player := players[seat]).alive]

    def card_of(self, player: Player) -> Card:
        return self.world.book.cards[player.card]

    def power_of(self, player: Player) -> Card:
        return self.world.book.cards[player.power]

    def resident(self, player_id: int | None) -> Player | None:
        """That player, if he is alive and here."""
        if player_id is None:
            return None
        player = self.world.players[player_id]
        return player if player.alive and player.village == self.index else None

    def announce(self, kind: str, /, **data: object) -> None:
        """Tell everyone."""
        if self.world.keeps_events:
            self.world.events.append(Event(kind, self.index, self.day, self.hour, None, data))

    def confide(self, audience: Iterable[Player], kind: str, /, **data: object) -> None:
        """Tell these players, and the GM."""
        if self.world.keeps_events:
            ids = [player.id for player in audience]
            self.world.events.append(Event(kind, self.index, self.day, self.hour, ids, data))

    def tell(self, listener: Player, kind: str, /, **data: object) -> None:
        """Tell one player, and the GM."""
        if self.world.keeps_events:
            self.world.events.append(Event(kind, self.index, self.day, self.hour, [listener.id], data))

    def note(self, kind: str, /, **data: object) -> None:
        """Tell the GM alone."""
        if self.world.keeps_events:
            self.world.events.append(Event(kind, self.index, self.day, self.hour, [], data))


@dataclass(slots=True, eq=False)
class World:
    book: Rulebook
    settings: Settings
    seed: int
    narrated: bool  # the flow also stops wherever a GM would speak or show something
    players: dict[int, Player]
    villages: list[Village]
    events: list[Event]
    keeps_events: bool = True  # no outcome depends on them, so a game that nobody watches may go without
    amended: dict[str, Any] = field(default_factory=dict)  # the settings that have been changed in play
    pending: dict[str, Any] = field(default_factory=dict)  # and those that are about to be
    edition: int = LATEST  # that of the move under way, or of the last one

    @property
    def over(self) -> bool:
        return all(village.outcome != PLAYING for village in self.villages)
