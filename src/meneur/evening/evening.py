"""An evening as it stands: the sum of its facts."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, Literal, Self

from meneur.engine.game import Game
from meneur.engine.log import answer_from_plain, entry_from_plain, entry_to_plain
from meneur.engine.model.commands import Command
from meneur.engine.model.errors import Illegal, Refusal
from meneur.engine.model.setup import Setup
from meneur.evening import facts
from meneur.evening.draft import Draft
from meneur.evening.facts import Fact
from meneur.evening.options import Options

Stage = Literal["draft", "recording", "playing", "over"]


class Diverged(Exception):
    """Facts that another process recorded do not play the same here."""


class Evening:
    """Change one only through `record` and `play`. `now` is the time of the action under way."""

    def __init__(self, game_id: str, opened: facts.Opened) -> None:
        self.id = game_id
        self.opened = opened
        self.now = opened.at
        self.unsaved: list[Fact] = []
        self.wake_at: float | None = None  # when it next has something to do unasked
        self.draft = Draft()
        self.dealt: Setup | None = None
        self.held: dict[int, facts.Held] = {}
        self.started: facts.Started | None = None
        self.phones: dict[str, facts.Phone] = {}
        self.bots: set[int] = set()
        self.beats: dict[int, facts.Beat] = {}
        self.timers: dict[int, facts.Timer] = {}
        self.pauses: dict[int, facts.Pause] = {}
        self.messages: list[facts.Message] = []
        self.spoke: dict[int, int] = {}
        self.glimpses: dict[tuple[int, int], facts.Glimpse] = {}  # by player and day
        self.guesses: dict[int, tuple[int, ...]] = {}
        self.generations: dict[str, int] = {}
        self.followed_by: str | None = None
        self.played_at: list[float] = []  # for each entry of the game's log
        self.acted_at: dict[int, float] = {}  # by village
        self.phase_since: dict[int, float] = {}
        self.phone_views: dict[int, Any] = {}  # by player: `views` keeps each until a fact may change it
        self._ballots: dict[int, tuple[str, dict[int, Any]]] = {}
        self._taps: dict[int, tuple[str, dict[int, bool]]] = {}
        self._game: Game | None = None

    @classmethod
    def load(cls, game_id: str, log: Sequence[Fact], now: float) -> Self:
        opened = log[0]
        assert isinstance(opened, facts.Opened)
        evening = cls(game_id, opened)
        for fact in log[1:]:
            evening._absorb(fact)
        evening.now = now
        if evening.started:
            entries = [entry_from_plain(fact.entry) for fact in log if isinstance(fact, facts.Played)]
            evening._game = game = Game.replay(evening.started.setup, entries)
            for entry in game.log[len(entries) :]:
                evening.record(facts.Played(entry_to_plain(entry), now))
        return evening

    @property
    def stage(self) -> Stage:
        if self._game:
            return "over" if self._game.over else "playing"
        return "recording" if self.dealt else "draft"

    @property
    def game(self) -> Game:
        if self._game is None:
            raise Illegal("evening.error.not_started")
        return self._game

    @property
    def options(self) -> Options:
        return self.draft.options

    @property
    def names(self) -> dict[int, str]:
        """Each player's name, by id. Nobody has an id before the deal."""
        if self._game:
            return dict(self._game.public_view().names)
        seats = (seat for village in self.dealt.villages for seat in village.seats) if self.dealt else ()
        return {number: seat.name for number, seat in enumerate(seats)}

    @property
    def village_names(self) -> list[str]:
        table = self.dealt or self.draft.plan
        return [village.name for village in table.villages] if table else []

    def ballots(self, village: int) -> dict[int, Any]:
        """What has been cast on the open question, by decider."""
        token, cast = self._ballots.get(village, ("", {}))
        return cast if token == self.game.token(village) else {}

    def taps(self, village: int) -> dict[int, bool]:
        """Who has tapped in the present beat, and whether to say yes."""
        key, tapped = self._taps.get(village, ("", {}))
        return tapped if village in self.beats and key == self.beats[village].key else {}

    def chance(self, *purpose: object) -> Random:
        """The same draws for the same purpose, in any process."""
        return Random("/".join(map(str, (self.opened.salt, *purpose))))

    def record(self, fact: Fact) -> None:
        self._absorb(fact)
        self.unsaved.append(fact)

    def play(self, command: Command, *, confirmed: bool = True) -> None:
        entry = self.game.apply(command, confirmed=confirmed)
        self.record(facts.Played(entry_to_plain(entry), self.now))

    def catch_up(self, more: Iterable[Fact]) -> None:
        """Takes in what another process has saved. After `Diverged`, load the evening again."""
        for fact in more:
            if isinstance(fact, facts.Played):
                entry = entry_from_plain(fact.entry)
                try:
                    same = entry.command and list(self.game.apply(entry.command).events) == entry.events
                except Refusal:
                    same = False
                if not same:
                    raise Diverged
            self._absorb(fact)

    def _absorb(self, fact: Fact) -> None:
        if isinstance(fact, facts.Ballot | facts.Tap):  # most facts, and no news to the other phones
            self.phone_views.pop(fact.player, None)
        else:
            self.phone_views.clear()
        match fact:
            case facts.Played():
                self._note_times(fact)
            case facts.Ballot(village, token, player, answer):
                _slot(self._ballots, village, token)[player] = answer_from_plain(answer)
            case facts.Tap(village, key, player, yes):
                _slot(self._taps, village, key)[player] = yes
            case facts.Beat():
                self.beats[fact.village] = fact
            case facts.Drafted(draft):
                self.draft = draft
            case facts.Dealt(setup):
                self.dealt = setup
            case facts.Held():
                self.held[fact.village] = fact
            case facts.Started(setup, at):
                self.started, self.dealt, self._game = fact, setup, Game(setup)
                self.phase_since = dict.fromkeys(range(len(setup.villages)), at)
            case facts.Phone():
                self.phones[fact.id] = fact
            case facts.Bot(player, plays):
                (self.bots.add if plays else self.bots.discard)(player)
            case facts.Timer():
                self.timers[fact.village] = fact
            case facts.Pause():
                self.pauses[fact.village] = fact
            case facts.Message():
                self.messages.append(fact)
            case facts.Spoke(village, day):
                self.spoke[village] = day
            case facts.Glimpse():
                self.glimpses[fact.player, fact.day] = fact
            case facts.Guess(player, suspects):
                self.guesses[player] = suspects
            case facts.Reissued(holder, generation):
                self.generations[holder] = generation
            case facts.Followed(game):
                self.followed_by = game

    def _note_times(self, played: facts.Played) -> None:
        self.played_at.append(played.at)
        command = played.entry["command"] or {}
        if "village" in command:
            self.acted_at[command["village"]] = played.at
        for kind, village, *_ in played.entry["events"]:
            if kind in ("night_fell", "dawned", "ended"):
                self.phase_since[village] = played.at


def _slot(slots: dict[int, tuple[str, dict[int, Any]]], village: int, key: str) -> dict[int, Any]:
    """A village keeps answers for one key at a time."""
    if village not in slots or slots[village][0] != key:
        slots[village] = (key, {})
    return slots[village][1]
