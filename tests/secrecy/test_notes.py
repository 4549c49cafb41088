"""Ben takes notes, or takes none. Nobody else can tell, the GM and the organiser included."""

import pytest

from meneur.evening.table import devices, notes
from tests.secrecy.onlookers import LOOK, who_can_tell
from tests.support.scenes import seated, table
from tests.support.staging import stop

pytestmark = pytest.mark.secrecy


def take_notes(state):
    phone = devices.seated_phones(state)[1].id
    notes.write(state, phone, "Ana lies")
    notes.mark(state, phone, 0, "wolf")


@pytest.mark.parametrize("gm", [True, False], ids=["refereed", "automatic"])
def test_notes_reach_nobody_else_not_even_at_the_end(gm, tmp_path):
    prepare = seated(table("werewolf seer villager villager villager"), phones=True, gm=gm)
    after = [LOOK, stop, LOOK]
    found = who_can_tell(tmp_path, prepare, [take_notes, *after], [lambda _: None, *after])
    assert list(found) == ["Ben"], found
