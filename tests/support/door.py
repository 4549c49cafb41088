"""An evening driven through `Evening.apply` alone, as its GMs and players would. They are called by name."""

from meneur.evening import Evening, facts
from meneur.evening.actions import gm, player
from meneur.evening.actors import Gm, Organiser, Player
from tests.support.scenes import seated
from tests.support.staging import opened

ORGANISER = Organiser("owner")


class Door:
    """Each player has a phone. What is asked of a GM goes to the first village, unless another is named."""

    def __init__(self, setup, **options):
        self.now = 1000.0
        self.evening = opened(seated(setup, phones=True, **{"phone_days": True, **options}), self.now)
        devices = self.evening.overview(ORGANISER).devices
        self.ids = {device.name: device.player for device in devices}
        self.phones = {device.name: Player(device.id) for device in devices}

    def apply(self, actor, action):
        return self.evening.apply(actor, action, self.now)

    def console(self, village=0):
        return self.evening.console(Gm(village))

    def phone(self, name):
        return self.evening.phone(self.phones[name])

    def kind(self, village=0):
        step = self.console(village).game.step
        return step and step.kind

    def as_gm(self, action, *arguments, village=0, **keywords):
        """For an action whose first field is the token."""
        return self.apply(Gm(village), action(self.console(village).game.token, *arguments, **keywords))

    def answer(self, answer=None, village=0):
        self.as_gm(gm.AnswerStep, self.ids.get(answer, answer), village=village)

    def correct(self, kind, name=None, village=0, **details):
        self.as_gm(gm.Correct, kind, self.ids.get(name), village=village, **details)

    def undo(self, village=0):
        self.as_gm(gm.UndoStep, village=village)

    def go_to(self, kind, village=0):
        """Passes whatever may be passed, and otherwise names the last player."""
        while (step := self.console(village).game.step).kind != kind:
            self.as_gm(gm.AnswerStep, None if step.may_pass else step.players[-1], village=village)
        return self

    def vote(self, **choices):
        for name, choice in choices.items():
            self.apply(self.phones[name], player.AnswerTask(self.phone(name).task.token, self.ids[choice]))

    def cast(self, village=0):
        names = {number: name for name, number in self.ids.items()}
        return {names[voter]: names[choice] for voter, choice in self.console(village).cast.items()}

    def restart(self):
        log = [facts.decode(facts.encode(fact)) for fact in self.evening.facts()]
        self.evening = Evening(self.evening.id, log, self.now)
