import pytest

from meneur.evening.draft import dealing
from meneur.evening.draft.draft import Draft


class Drafted:
    """A game that is being set up, from some names or a whole draft."""

    def __init__(self, server, names):
        self._server = server
        draft = names if isinstance(names, Draft) else Draft().with_names(names)
        self.id = server.new_game(lambda state: dealing.redraft(state, draft))
        self.url = server.organiser_url(self.id) + "/setup"

    @property
    def draft(self):
        return self._server.read(self.id, lambda state: state.draft)


@pytest.fixture
def drafted(server):
    return lambda names=(): Drafted(server, names)
