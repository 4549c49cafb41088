"""The one door. A page, the JSON API and the clock all come through it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from meneur.club.filing import Finished
from meneur.engine.model.errors import Illegal, Refusal
from meneur.engine.views import GmView
from meneur.evening import one_device, upkeep, views
from meneur.evening.actions.action import Action, Wait
from meneur.evening.actions.organiser import Deal, Rehearse
from meneur.evening.actors import Actor, Clock, Forbidden, Gm, Organiser, Player, Visitor, holder_of
from meneur.evening.archive import reading, writing
from meneur.evening.draft import dealing, packing, rehearsal, undoing
from meneur.evening.facts import FORMAT, Fact, Opened
from meneur.evening.limits import MOST_FACTS
from meneur.evening.state import State
from meneur.evening.table import devices, side_games
from meneur.evening.views import builders, clubroom, result
from meneur.evening.views.cache import ViewCache
from meneur.evening.views.rules import rules_view
from meneur.evening.views.summary import summarise

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Opening:
    """How a new evening starts: from another's past, and then with its organiser's first actions."""

    actions: Sequence[Action[Any, Any]] = ()
    past: Sequence[Fact] = ()
    one_device: bool = False  # no second one will be able to reach it

    @classmethod
    def of_record(cls, data: bytes) -> Self:
        """It plays the whole game, which takes a while. Raises `Invalid` if the file is unsound."""
        return cls(past=reading.read_record(data))


class Evening:
    """Actions in, views out, and a log of facts from which it can be read again.

    >>> from meneur.evening import Evening, Opening
    >>> from meneur.evening.actions import gm, organiser
    >>> evening = Evening.open("game", "me", "salt", 0, Opening([organiser.Rehearse(12)]))
    >>> console = Gm(village=0)
    >>> evening.apply(console, gm.AnswerStep(evening.console(console).game.token), now=1)
    >>> evening.console(console).game.step.kind
    'nightfall'
    """

    def __init__(self, game_id: str, log: Sequence[Fact], now: float) -> None:
        """Reading a log may add to it, where the rules or the format have changed since."""
        self.id = game_id
        self.wake_at: float | None = None  # when it next has something to do unasked
        self._load(log, now)

    @classmethod
    def open(cls, game_id: str, owner: str, salt: str, now: float, opening: Opening) -> Self:
        evening = cls(game_id, [Opened(FORMAT, owner, salt, now), *opening.past], now)
        if opening.one_device:
            one_device.confine(evening._state)
        for action in opening.actions:
            evening.apply(Organiser(owner), action, now)
        evening.apply(Clock(), Wait(), now)
        return evening

    def apply(self, actor: Actor, action: Action[Any, T], now: float) -> T:
        """Carries out the action, and all that then falls due. If it raises, nothing has changed."""
        state, length = self._state, len(self._state.log)
        self.admit(actor)
        if not action.is_open_to(actor):
            raise Forbidden
        if length >= MOST_FACTS and not action.ends_the_evening:
            raise Refusal("limits.error.long_game", most=MOST_FACTS)
        state.now = now
        try:
            upkeep.make_up_for_downtime(state)
            draft = state.draft
            result = action.perform(state, actor)
            if state.one_device.holds:
                one_device.check(state, state.log[length:])
            if isinstance(actor, Organiser | Gm):
                undoing.note_edit(state, draft, length)
        except Exception as error:
            if len(state.log) > length or not isinstance(error, Refusal):
                self._load(state.log[:length], now)
            raise
        self.wake_at = upkeep.keep_up(state)
        return result

    def admit(self, actor: Actor) -> None:
        """Raises `Forbidden` unless this actor has a place here, and his link still works."""
        state = self._state
        match actor:
            case Organiser(owner):
                admitted = owner == state.opened.owner
            case Player(phone):
                admitted = phone in state.devices.phones and state.devices.phones[phone].state != "revoked"
            case Gm(village):
                has_a_console = state.options.gm and 0 <= village < len(state.village_names)
                admitted = has_a_console and actor == self.gm(village)
            case Visitor():
                admitted = actor == self.visitor()
            case Clock():
                admitted = True
        if not admitted:
            raise Forbidden

    def gm(self, village: int) -> Gm:
        """Whoever holds this village's present link."""
        return Gm(village, self._state.devices.generations.get(holder_of(village), 0))

    def visitor(self) -> Visitor:
        return Visitor(self._state.devices.generations.get(holder_of(None), 0))

    # What anyone may see.

    def screen(self) -> views.ScreenView:
        return self.shared("screen", lambda: builders.screen(self._state))

    def voice(self, village: int) -> views.Voice | None:
        return builders.voice(self._state, village)

    def rules(self) -> views.RulesView:
        return rules_view(self._state)

    def results(self) -> views.Results:
        """Refused until the game is over."""
        return self.shared("results", lambda: builders.results(self._state))

    def waiting_room(self) -> views.WaitingRoom:
        return clubroom.waiting_room(self._state)

    def summary(self) -> views.Summary:
        return self.shared("summary", lambda: summarise(self._state))

    # What is one actor's alone.

    def phone(self, actor: Actor) -> views.PhoneView:
        return self._cache.phone(self._as(Player, actor).phone)

    def console(self, actor: Actor) -> views.ConsoleView:
        return builders.console(self._state, self._as(Gm, actor).village)

    def tidings(self, actor: Actor) -> views.Tidings:
        return clubroom.tidings(self._state, self._as(Gm, actor).village)

    def clubroom(self, actor: Actor, now: float) -> views.Clubroom:
        self._as(Organiser, actor)
        return clubroom.clubroom(self._state, now)

    def backstage(self, actor: Actor) -> list[GmView]:
        """Every secret of a GM's own village, or of them all for an organiser who does not play."""
        villages = [actor.village] if isinstance(actor, Gm) else range(len(self._state.village_names))
        self._as(Gm if isinstance(actor, Gm) else Organiser, actor)
        if not self._state.options.gm:
            raise Illegal("evening.error.no_gm")
        game = self._state.game  # refuses a draft, even one with no village yet
        return [game.gm_view(village) for village in villages]

    def overview(self, actor: Actor) -> views.Overview:
        self._as(Organiser, actor)
        return builders.overview(self._state)

    def switched_off(self, actor: Actor) -> Sequence[str]:
        """The options that the game has just lost, in coming to one device."""
        self._as(Organiser, actor)
        return self._state.one_device.switched_off

    def setup(self, actor: Actor) -> views.SetupView:
        """Refused once the cards are dealt."""
        self._as(Organiser, actor)
        dealing.check_undealt(self._state)
        state = self._state
        return views.SetupView(
            state.draft, devices.lobby_names(state), packing.stage_seed(state), undoing.last_edit(state)
        )

    def draft(self, actor: Actor) -> views.Draft:
        """At any stage. It holds no secret."""
        self._as(Organiser, actor)
        return self._state.draft

    def pieces(self, actor: Actor) -> Counter[str]:
        """The cards and buildings that the draft calls for, at any stage: none if it cannot be dealt."""
        draft = self.draft(actor)
        return packing.pieces(
            [] if draft.obstacle() else packing.boxes(draft, packing.stage_seed(self._state))
        )

    def record(self, actor: Actor) -> bytes:
        self._as(Organiser, actor)
        return writing.write_record(self._state)

    def scenario_writer(self, actor: Actor) -> Callable[[], str]:
        self._as(Organiser, actor)
        return writing.scenario_writer(self._state)

    def sequel(self, actor: Actor) -> Opening:
        """Another game for the same people. Refused until this one is over, since phones follow at once."""
        self._as(Organiser, actor)
        state = self._state
        if not state.game.over:
            raise Illegal("error.not_over")
        # Through the set-up, real names could be dealt into villages that bots still run.
        if state.options.rehearsal and len(state.draft.names) in rehearsal.TURNOUTS:
            return Opening([Rehearse(len(state.draft.names))])
        return Opening(past=dealing.sequel(state))

    def side_game(self, actor: Actor, token: str, players: Sequence[int], *, gm: bool) -> Opening:
        """A classic game for players who are out of play. `StepAside` then sends them there."""
        self._as(Organiser, actor)
        return Opening([Deal()], side_games.first_facts(self._state, token, players, gm=gm))

    def shared(self, key: Hashable, make: Callable[[], T]) -> T:
        """`make` runs once for all who look, until the evening changes."""
        return self._cache.shared(key, make)

    # For whoever saves it.

    @property
    def owner(self) -> str:
        return self._state.opened.owner

    @property
    def ending(self) -> str:
        """Names the game's end. Empty until it has one."""
        return result.ending(self._state)

    def finished(self) -> Finished | None:
        """What a club keeps of it. None while it goes on, for a rehearsal, and if only bots played."""
        return result.finished(self._state)

    def facts(self, after: int = 0) -> Sequence[Fact]:
        return self._state.log[after:]

    def catch_up(self, more: Iterable[Fact]) -> None:
        """Takes in what another process has saved. If it raises, read the evening again."""
        for fact in more:
            self._state.catch_up(fact)

    def _load(self, log: Sequence[Fact], now: float) -> None:
        self._state = State(self.id, log, now)
        self._cache = ViewCache(self._state)

    def _as(self, kind: type[T], actor: Actor) -> T:
        self.admit(actor)
        if not isinstance(actor, kind):
            raise Forbidden
        return actor
