"""Ballots that are shown at the close, or kept secret."""

import pytest

from meneur.engine.model.errors import Illegal
from meneur.evening import Evening, Opening
from meneur.evening.actions import gm, organiser
from meneur.evening.actors import Gm, Organiser
from tests.support.evenings import Room

CARDS = "werewolf werewolf villager villager villager villager villager villager"
GM, OWNER = Gm(0), Organiser("owner")


def voting(ballots, **options):
    room = Room(CARDS, **{"gm": True, "phone_days": True, "ballots": ballots, **options})
    room.go_to("hanging")
    return room


def act(room, actor, action):
    room.evening.apply(actor, action, room.state.now)


def as_gm(room, action, *arguments):
    act(room, GM, action(room.state.game.token(0), *arguments))


def square(room):
    return room.evening.screen().squares[0]


def count(evening):
    [*_, last] = (e.data for e in evening.screen().game.villages[0].chronicle if e.kind == "counted")
    return last["totals"], last["ballots"]


@pytest.mark.parametrize("ballots", ["at_close", "secret"])
def test_an_open_vote_shows_who_has_voted_and_each_his_own_ballot(ballots):
    room = voting(ballots)
    room.tap("Ben", "Ana")
    console = room.evening.console(GM)
    assert (square(room).voted, square(room).cast, square(room).totals) == ([1], {}, {})
    assert (console.voted, console.cast, 1 in console.missing) == ([1], {}, False)
    assert (room.task("Ben").answer, room.task("Ana").picks) == (0, {})


@pytest.mark.parametrize(("ballots", "shown"), [("open", [[1, 0]]), ("at_close", [[1, 0]]), ("secret", [])])
def test_the_close_shows_the_totals_and_the_end_every_ballot(ballots, shown):
    room = voting(ballots)
    room.tap("Ben", "Ana")
    as_gm(room, gm.CloseVote)
    room.restart(after=1)
    assert count(room.evening) == ([[0, 1]], shown)

    act(room, OWNER, organiser.StopGame())
    assert count(room.evening) == ([[0, 1]], [[1, 0]])
    act(room, OWNER, organiser.RewindGame(room.state.game.rewind_token))
    assert count(room.evening) == ([[0, 1]], shown)


def test_with_no_gm_the_app_keeps_the_secret_too():
    room = voting("secret", gm=False, phone_days=False)
    for name in room.living:
        room.tap(name, "Ben" if name == "Ana" else "Ana")
    totals, ballots = count(room.evening)
    assert (totals[1], ballots) == ([1, 1], [])


def test_the_packs_picks_and_a_table_that_raises_hands_are_not_hidden():
    room = Room(CARDS, gm=True, phone_days=True, phone_nights=True, ballots="secret")
    room.go_to("wolves")
    room.tap("Ana", "Dan")
    assert room.task("Ben").picks == room.evening.console(GM).cast == {0: 3}

    room = voting("secret", phone_days=False)
    as_gm(room, gm.EnterBallot, 1, 0)
    assert room.evening.console(GM).cast == {1: 0}


@pytest.mark.parametrize(("first", "then"), [("secret", "open"), ("secret", "at_close"), ("open", "secret")])
def test_a_change_of_option_in_mid_vote_can_only_hide_more(first, then):
    room = voting(first)
    room.tap("Ben", "Ana")
    act(room, OWNER, organiser.ChangeOptions({"ballots": then}))
    assert (square(room).visibility, square(room).cast) == ("secret", {})
    as_gm(room, gm.CloseVote)
    assert count(room.evening)[1] == []


def test_the_next_vote_follows_the_new_option():
    room = voting("secret")
    room.tap("Ben", "Ana")
    act(room, OWNER, organiser.ChangeOptions({"ballots": "open"}))
    as_gm(room, gm.CloseVote)
    room.go_to("hanging")
    assert square(room).visibility == "open"


def test_a_void_ballot_is_told_to_its_voter_alone():
    room = voting("secret")
    target = room.living[-1]
    room.tap("Ben", target)
    as_gm(room, gm.Correct, "leave", room.ids[target])
    console = room.evening.console(GM)
    assert (console.void, console.voted, console.struck) == ({}, [1], [room.ids[target]])
    assert (room.task("Ben").void, room.task("Ben").done) == (room.ids[target], False)


@pytest.mark.parametrize("export", [Evening.record, Evening.scenario_writer])
@pytest.mark.parametrize("ballots", ["at_close", "secret"])
def test_a_file_waits_for_as_long_as_it_would_give_a_ballot_away(ballots, export):
    room = voting(ballots)

    def refusal():
        try:
            export(room.evening, OWNER)
        except Illegal as error:
            return error.key
        return None

    assert refusal() is None
    room.tap("Ben", "Ana")
    assert refusal() == f"ballots.no_export.{ballots}"
    as_gm(room, gm.CloseVote)
    assert refusal() == ("ballots.no_export.secret" if ballots == "secret" else None)
    as_gm(room, gm.UndoStep)
    assert refusal() == f"ballots.no_export.{ballots}"
    act(room, OWNER, organiser.StopGame())
    assert refusal() is None


def test_a_finished_games_record_keeps_its_ballots_secret_if_the_end_is_taken_back():
    room = voting("secret")
    room.tap("Ben", "Ana")
    as_gm(room, gm.CloseVote)
    act(room, OWNER, organiser.StopGame())
    assert "Ben: Ana" in room.evening.scenario_writer(OWNER)()
    copy = Evening.open("copy", "owner", "pepper", 2000, Opening.of_record(room.evening.record(OWNER)))
    assert count(copy)[1] == [[1, 0]]
    copy.apply(OWNER, organiser.RewindGame(copy.overview(OWNER).rewind_token), 2001)
    assert count(copy)[1] == []
    with pytest.raises(Illegal):
        copy.record(OWNER)
