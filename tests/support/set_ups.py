"""A set-up driven through the evening's door, with no server."""

from meneur.evening import Evening, facts
from meneur.evening.actions import door, player, setup
from meneur.evening.actors import Organiser, Player, Visitor
from tests.support.scenes import NAMES
from tests.support.staging import opened

OWNER = Organiser("owner")


class SetUp:
    def __init__(self, players, **wishes):
        self.evening = opened()
        self.do(setup.Redraft(setup.Wishes(NAMES[:players], **wishes)))

    @property
    def draft(self):
        return self.evening.draft(OWNER)

    def do(self, action, actor=OWNER):
        return self.evening.apply(actor, action, 1000.0)

    def join(self, name):
        return Player(self.do(player.JoinLobby(name), Visitor()))

    def undo(self):
        """Gives what was undone."""
        last = self.evening.setup(OWNER).last_edit
        self.do(door.UndoEdit(last.token))
        return last

    def reopen(self):
        self.do(door.Reopen(self.evening.overview(OWNER).reopen_token))

    def restart(self):
        """The evening as another server would load it from its log."""
        log = [facts.decode(facts.encode(fact)) for fact in self.evening.facts()]
        self.evening = Evening(self.evening.id, log, 1000.0)
