"""An evening driven by hand, with no server and no clock. Players are called by name."""

from meneur.engine.model.commands import Reply
from meneur.evening import Evening, facts, timeline
from meneur.evening.actions.action import Wait
from meneur.evening.actors import Player
from meneur.evening.table import bot_seats, devices, tasks
from tests.support.scenes import seated, table
from tests.support.staging import NOBODY, Staged, opened, state_of


class Room:
    """A game of these cards in which each player has a phone. It has no GM unless `gm=True` says so."""

    def __init__(self, *villages, rules="classic", settings=None, **options):
        no_captain = {"captain": "none"} if len(villages) == 1 else {}
        setup = table(*villages, rules=rules, **no_captain, **(settings or {}))
        self.evening = opened(seated(setup, phones=True, **{"gm": False, **options}))
        self.ids = {name: player for player, name in self.state.names.items()}

    @property
    def state(self):
        return state_of(self.evening)

    @property
    def village(self):
        return self.state.game.public_view().villages[0]

    @property
    def living(self):
        return [seat.name for seat in self.village.seats if seat.alive]

    @property
    def moment(self):
        """The call that is being made, or else the kind of the open question."""
        beat, question = self.state.pace.beats.get(0), self.state.game.question(0)
        return (beat and beat.call) or (question and question.kind)

    def do(self, action, *arguments, **keywords):
        """Calls a function of the state as an action, and lets all that is due be done."""
        now = self.state.now
        result = self.evening.apply(NOBODY, Staged(lambda state: action(state, *arguments, **keywords)), now)
        while self.evening.wake_at == now:
            self.evening.apply(NOBODY, Wait(), now)
        return result

    def wait(self, seconds):
        until = self.state.now + seconds
        while self.state.now < until:
            self.state.now = min(until, self.evening.wake_at or until)
            self.do(lambda _: None)

    def phone(self, name):
        return self.evening.phone(Player(devices.seated_phones(self.state)[self.ids[name]].id))

    def task(self, name):
        return self.phone(name).task

    def tap(self, name, answer=None):
        self.do(tasks.answer, self.ids[name], self.task(name).token, self.ids.get(answer, answer))

    def all_tap(self, *, but=()):
        """Everyone does what is asked of everyone."""
        moment = self.state.pace.beats[0].key
        for name in self.living:
            task = self.task(name) if name not in but and name in self._with_phones() else None
            if task and task.sort == "tap" and not task.done and self.state.pace.beats[0].key == moment:
                self.tap(name)

    def go_to(self, moment):
        """With no GM, everyone keeps silent until then. With one, the GM passes or draws lots."""
        for _ in range(2000):
            if self.moment == moment:
                return
            if self.state.options.gm:
                self.do(_pass_or_draw)
            else:
                self.all_tap()
                if self.moment != moment:
                    self.wait(1)
        raise AssertionError(f"{moment} never came: the village is at {self.moment}")

    def restart(self, *, after):
        """The evening as another server would load it from its log."""
        log = [facts.decode(facts.encode(fact)) for fact in self.evening.facts()]
        self.evening = Evening(self.evening.id, log, self.state.now + after)
        self.do(lambda _: None)

    def _with_phones(self):
        return [phone.name for phone in devices.seated_phones(self.state).values()]


def _pass_or_draw(state):
    answer = bot_seats.settle(state, 0, {})
    timeline.play(state, Reply(0, state.game.token(0), answer))
