"""An evening driven by hand, with no server and no clock. Players are called by name."""

from meneur.engine.model.commands import Reply
from meneur.evening import facts, robots, seats, tasks, upkeep, views
from meneur.evening.evening import Evening
from tests.support.scenes import offline, seated, table


class Room:
    """A game of these cards in which each player has a phone. It has no GM unless `gm=True` says so."""

    def __init__(self, *villages, rules="classic", settings=None, **options):
        no_captain = {"captain": "none"} if len(villages) == 1 else {}
        setup = table(*villages, rules=rules, **no_captain, **(settings or {}))
        self.evening = offline(seated(setup, phones=True, **{"gm": False, **options}))
        self.ids = {name: player for player, name in self.evening.names.items()}

    @property
    def village(self):
        return self.evening.game.public_view().villages[0]

    @property
    def living(self):
        return [seat.name for seat in self.village.seats if seat.alive]

    @property
    def moment(self):
        """The call that is being made, or else the kind of the open question."""
        beat, question = self.evening.beats.get(0), self.evening.game.question(0)
        return (beat and beat.call) or (question and question.kind)

    def do(self, action, *arguments, **keywords):
        """Takes an action as a host would."""
        upkeep.make_up_for_downtime(self.evening)
        result = action(self.evening, *arguments, **keywords)
        upkeep.keep_up(self.evening)
        while self.evening.wake_at == self.evening.now:
            upkeep.keep_up(self.evening)
        return result

    def wait(self, seconds):
        until = self.evening.now + seconds
        while self.evening.now < until:
            self.evening.now = min(until, self.evening.wake_at or until)
            self.do(lambda _: None)

    def phone(self, name):
        return views.phone(self.evening, seats.seated_phones(self.evening)[self.ids[name]].id)

    def task(self, name):
        return self.phone(name).task

    def tap(self, name, answer=None):
        self.do(tasks.answer, self.ids[name], self.task(name).token, self.ids.get(answer, answer))

    def all_tap(self, *, but=()):
        """Everyone does what is asked of everyone."""
        moment = self.evening.beats[0].key
        for name in self.living:
            task = self.task(name) if name not in but and name in self._with_phones() else None
            if task and task.sort == "tap" and not task.done and self.evening.beats[0].key == moment:
                self.tap(name)

    def go_to(self, moment):
        """With no GM, everyone keeps silent until then. With one, the GM passes or draws lots."""
        for _ in range(2000):
            if self.moment == moment:
                return
            if self.evening.options.gm:
                self.do(_pass_or_draw)
            else:
                self.all_tap()
                if self.moment != moment:
                    self.wait(1)
        raise AssertionError(f"{moment} never came: the village is at {self.moment}")

    def restart(self, *, after):
        """The evening as another server would load it from its log."""
        old = self.evening
        log = [facts.decode(facts.encode(fact)) for fact in (old.opened, *old.unsaved)]
        self.evening = Evening.load(old.id, log, old.now + after)
        self.evening.unsaved[:0] = old.unsaved
        self.do(lambda _: None)

    def _with_phones(self):
        return [phone.name for phone in seats.seated_phones(self.evening).values()]


def _pass_or_draw(evening):
    answer = robots.legal_or_drawn(evening, 0, evening.game.question(0), None)
    evening.play(Reply(0, evening.game.token(0), answer))
