"""Ben and Cloé swap their ballots. Nobody else can tell, the GM and the organiser included."""

import pytest

from meneur.bots import smart_answer
from meneur.evening.actions import gm
from meneur.evening.table import tasks
from tests.secrecy.onlookers import LOOK, by_gm, correction, options, who_can_tell
from tests.support.evenings import Room
from tests.support.scenes import seated, table

pytestmark = pytest.mark.secrecy

ANA, BEN, CLOE, DAN, EVA, FIL, GUS, HANA, IVO = range(9)
CARDS = "villager villager villager werewolf werewolf villager villager villager villager"


def at_the_vote(ballots, *, has_gm=True):
    def prepare(state):
        setup = table(CARDS, captain="none")
        seated(setup, phones=True, gm=has_gm, phone_days=True, ballots=ballots)(state)
        while (question := state.game.question(0)).kind != "hanging":
            by_gm(gm.AnswerStep, IVO if question.kind == "wolves" else None)(state)

    return prepare


def vote(voter, named):
    def cast(state):
        tasks.answer(state, voter, tasks.task_of(state, state.game.player_view(voter)).token, named)

    return cast


def twins(folder, prepare, script):
    return who_can_tell(folder, prepare, script(BEN, CLOE), script(CLOE, BEN))


def begun(one, other):
    choices = {one: GUS, other: HANA}
    return [vote(BEN, choices[BEN]), vote(CLOE, choices[CLOE]), vote(ANA, FIL), vote(DAN, FIL)]


def test_secret_ballots_outlast_corrections_changes_of_option_the_close_and_its_undoing(tmp_path):
    def script(one, other):
        return [
            *begun(one, other),
            options(ballots="open"),
            correction("leave", GUS),
            LOOK,
            vote(one, EVA),
            by_gm(gm.UndoStep),
            by_gm(gm.CloseVote),
            LOOK,
            by_gm(gm.UndoStep),
            options(phone_days=False),
            LOOK,
        ]

    found = twins(tmp_path, at_the_vote("secret"), script)
    assert list(found) == ["Ben"], found


def test_secret_ballots_with_no_gm(tmp_path):
    def script(one, other):
        return [*begun(one, other), LOOK, *(vote(voter, DAN) for voter in (EVA, FIL, GUS, HANA)), LOOK]

    found = twins(tmp_path, at_the_vote("secret", has_gm=False), script)
    assert list(found) == ["Ben"], found


def test_ballots_that_are_shown_at_the_close_are_hidden_until_then(tmp_path):
    found = twins(tmp_path, at_the_vote("at_close"), lambda *voters: [*begun(*voters), LOOK])
    assert list(found) == ["Ben"], found


def test_and_everyone_sees_them_then(tmp_path):
    found = twins(tmp_path, at_the_vote("at_close"), lambda *voters: [*begun(*voters), by_gm(gm.CloseVote)])
    assert set(found) == {"Ana", "Ben", "projector", "GM", "organiser"}


@pytest.mark.parametrize(("ballots", "is_same"), [("secret", True), ("at_close", False)])
def test_a_bot_is_given_no_secret_ballot(ballots, is_same, monkeypatch):
    def given_to_a_bot(one, other):
        room, views = Room(CARDS, gm=True, phone_days=True, ballots=ballots), []
        room.go_to("wolves")
        room.do(by_gm(gm.AnswerStep, IVO))
        room.go_to("hanging")
        for step in (*begun(one, other), by_gm(gm.CloseVote)):
            room.do(step)
        room.go_to("wolves")
        monkeypatch.setattr(
            "meneur.evening.table.bot_seats.smart_answer",
            lambda view, *rest: views.append(view) or smart_answer(view, *rest),
        )
        room.do(by_gm(gm.LetBotsPlay))
        assert views
        return views

    assert (given_to_a_bot(BEN, CLOE) == given_to_a_bot(CLOE, BEN)) == is_same
