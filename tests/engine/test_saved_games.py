"""A saved game survives a fix to the rules. Here the fix is that the bear no longer growls."""

import pytest

from meneur import Game
from meneur.engine.model.errors import Illegal
from meneur.engine.roles.bear_tamer import BearTamer
from tests.engine.tabletop import Room, through_json, village

TABLE = "Ana werewolf, Ben bear_tamer, Cloé, Dan, Eva, Fil"


@pytest.fixture
def reopen(monkeypatch):
    def after_the_fix(room):
        monkeypatch.setattr(BearTamer, "at_daybreak", lambda *_: None)
        return Room(Game.replay(room.game.setup, through_json(room.game.log)))

    return after_the_fix


def test_a_finished_game_is_read_as_it_happened(reopen):
    room = village(TABLE).day(wolves="Dan").day(hanging="Ana")
    again = reopen(room)
    assert again.game.reveal() == room.game.reveal()
    assert again.announced("growled") and not again.game.resumed


def test_an_unfinished_game_goes_back_to_its_last_nightfall_and_keeps_its_log(reopen):
    room = village(TABLE).day(wolves="Dan").night(wolves="Eva")
    again = reopen(room)
    assert again.game.resumed
    assert (again.step, again.dead) == ("nightfall", {"Dan": "wolves"})
    assert again.game.log[:-1] == through_json(room.game.log)
    assert again.view.token not in {str(entry.tokens[0]) for entry in room.game.log}


def test_it_plays_on_from_there_and_opens_again_without_going_back(reopen):
    again = reopen(reopen(village(TABLE).day(wolves="Dan").night()).day(wolves="Fil").night())
    assert not again.game.resumed
    assert (again.step, list(again.dead)) == ("morning", ["Dan", "Fil"])
    assert again.day(hanging="Ana").outcome == "village"


def test_nothing_is_lost_if_the_fix_touches_only_earlier_days(reopen):
    room = village(TABLE).day(hanging="Ben").night(wolves="Eva")
    again = reopen(room)
    assert not again.game.resumed
    assert (again.public, again.view.token) == (room.public, room.view.token)


def test_what_was_played_under_the_old_rules_cannot_be_undone_or_played_again(reopen):
    again = reopen(village(TABLE).day(hanging="Ben"))
    assert again.view.undo is None
    with pytest.raises(Illegal, match="no_transcript"):
        again.game.transcript()


def test_a_game_that_the_fix_does_not_touch_keeps_its_whole_history(reopen):
    again = reopen(village(TABLE).day(wolves="Ben"))
    assert again.undo().step == "hanging"
