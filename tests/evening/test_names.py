"""One idea of a name, wherever it is entered: a list, the lobby, the set-up and a GM's corrections."""

import pytest

from meneur.engine.model.errors import Refusal
from meneur.evening.actions import gm
from meneur.evening.actors import Gm
from meneur.evening.draft import dealing, players
from meneur.evening.draft.draft import Draft
from meneur.evening.table import devices
from meneur.setup.rosters import read_roster, tell_apart
from tests.support.scenes import NAMES, offline

LISTED = ["N'Golo", *NAMES[:7]]
UNSEEN = ["\u17b4", "\u180b", "\U000e0100", "\u3164\u200d", "\u17b5 \ufe0f", "\u0301", "\U0001d159"]
ALIKE = ["N’Golo", "nʼgolo", "N´Golo", "N'Golo\u180b"]


def drafted():
    return offline(lambda state: dealing.redraft(state, Draft().with_names(LISTED)))


def correct(kind, name, player=1):
    state = drafted()
    dealing.deal_cards(state, 1)
    player = None if kind == "arrive" else player
    gm.Correct(state.game.token(0), kind, player, text=name).perform(state, Gm(0))
    return state.names


@pytest.mark.parametrize("name", UNSEEN, ids=ascii)
def test_a_name_that_shows_as_nothing_is_seated_nowhere(name):
    assert read_roster("\n".join([*LISTED, name])).names == LISTED
    for enter in (
        lambda: devices.enter_lobby(drafted(), name),
        lambda: players.rename(drafted(), "Ana", name),
        *(lambda kind=kind: correct(kind, name) for kind in ("arrive", "rename", "substitute")),
    ):
        with pytest.raises(Refusal, match="no_name"):
            enter()


@pytest.mark.parametrize("name", ALIKE, ids=ascii)
def test_the_shape_of_an_apostrophe_makes_no_other_name(name):
    assert tell_apart(["N'Golo", name]) == ["N'Golo", f"{name} 2"]
    state = drafted()
    devices.enter_lobby(state, name)
    assert (list(state.draft.names), devices.lobby_names(state)) == (LISTED, {"N'Golo"})
    with pytest.raises(Refusal, match="name_taken"):
        players.rename(state, "Ana", name)
    for kind in ("arrive", "rename", "substitute"):
        with pytest.raises(Refusal, match="name_twice"):
            correct(kind, name)


def test_a_player_may_have_his_own_name_spelt_again():
    assert correct("rename", "N’Golo", player=0)[0] == "N’Golo"
