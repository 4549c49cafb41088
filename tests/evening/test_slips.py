"""What hangs on a step outlasts a correction, and comes back with an undo."""

import pytest

from meneur import Hands, Refusal
from meneur.evening import Evening, Opening
from meneur.evening.actions import gm, organiser, player, staff
from meneur.evening.actions.action import Once
from meneur.evening.actors import Forbidden, Gm, Visitor
from meneur.evening.picks import Picked
from meneur.evening.views import HandCount
from tests.support.door import ORGANISER, Door
from tests.support.scenes import table

CARDS = "werewolf werewolf seer witch villager villager villager villager hunter villager"
FIVE = {"Ana": "Fil", "Ben": "Fil", "Cloé": "Ana", "Dan": "Ana", "Eva": "Gus"}


def at(kind, cards=CARDS, **options):
    return Door(table(cards, captain="none"), **options).go_to(kind)


@pytest.fixture
def door():
    door = at("hanging")
    door.vote(**FIVE)
    return door


@pytest.mark.parametrize(
    ("kind", "name", "details"),
    [
        ("leave", "Hana", {}),
        ("kill", "Hana", {}),
        ("seat", "Hana", {"target": 0}),
        ("potion", None, {"option": "life"}),
        ("card", "Hana", {"option": "fox"}),
        ("side", "Hana", {"option": "wolves"}),
        ("captain", "Hana", {}),
        ("remark", "Hana", {"text": "A note"}),
        ("rename", "Hana", {"text": "Hannah"}),
        ("substitute", "Hana", {"text": "Zoé"}),
    ],
)
def test_ballots_and_hands_outlast_a_correction_a_restart_and_an_undo(door, kind, name, details):
    door.as_gm(gm.CountHands, Hands({0: 3, 5: 2}))
    half_made = door.phone("Fil").task.token
    for act in (lambda: door.correct(kind, name, **details), door.restart, door.undo, door.restart):
        act()
        assert door.cast() == FIVE
        assert door.console().hands.totals == {0: 3, 5: 2}
        assert door.phone("Fil").task.token == half_made


def test_ballots_wait_while_a_correction_puts_another_question_first(door):
    door.correct("kill", "Ivo")
    assert (door.kind(), door.cast()) == ("hunter", {})
    door.answer("Jade")
    assert (door.kind(), door.cast()) == ("hanging", FIVE)


def test_ballots_wait_while_a_latecomer_is_handed_over(door):
    door.correct("arrive", text="Zoé", option="villager")
    assert door.kind() == "handover"
    door.answer()
    assert (door.kind(), door.cast()) == ("hanging", FIVE)


def test_only_those_whose_choice_is_gone_vote_again(door):
    door.correct("leave", "Fil")
    assert door.cast() == {"Cloé": "Ana", "Dan": "Ana", "Eva": "Gus"}
    assert door.console().void == {0: 5, 1: 5}
    assert [(task.done, task.void) for task in (door.phone("Ana").task, door.phone("Dan").task)] == [
        (False, 5),
        (True, None),
    ]


def test_a_ballot_that_only_the_slip_called_for_gives_way_to_the_first(door):
    door.correct("leave", "Fil")
    door.vote(Ana="Gus", Eva="Ana", Gus="Ana")
    door.undo()
    assert door.cast() == FIVE | {"Eva": "Ana", "Gus": "Ana"}
    assert [door.phone(name).task.restored for name in ("Ana", "Ben", "Eva")] == [True, False, False]


def test_an_undone_result_brings_every_ballot_back_and_waits_for_the_gm():
    door = at("hanging")
    everyone = dict.fromkeys(door.ids, "Jade") | {"Jade": "Ana"}
    door.vote(**everyone)
    assert door.kind() != "hanging"
    door.undo()
    assert door.cast() == everyone
    door.vote(Ana="Ben")
    assert (door.kind(), door.cast()) == ("hanging", everyone | {"Ana": "Ben"})


def test_ballots_are_there_again_when_the_step_before_has_been_done_again(door):
    door.undo()
    assert (door.kind(), door.cast()) == ("debate", {})
    assert door.go_to("hanging").cast() == FIVE


def test_tomorrows_vote_starts_empty(door):
    door.as_gm(gm.AnswerStep, None)
    assert door.go_to("debate").go_to("hanging").cast() == {}


def test_the_packs_picks_outlast_a_correction():
    door = at("wolves", phone_nights=True)
    door.vote(Ana="Fil")
    door.correct("leave", "Hana")
    assert door.phone("Ben").task.picks == {0: 5}
    door.correct("leave", "Fil")
    assert (door.phone("Ben").task.picks, door.phone("Ana").task.void) == ({}, 5)


def test_the_gm_is_told_to_check_the_hands_once_a_voter_is_gone(door):
    door.as_gm(gm.CountHands, Hands({0: 3, 5: 2}))
    door.correct("leave", "Fil")
    assert door.console().hands == HandCount({0: 3}, None, doubtful=True)
    door.as_gm(gm.CountHands, Hands({0: 4}))
    assert door.console().hands == HandCount({0: 4}, None, doubtful=False)


def test_hands_that_were_confirmed_on_a_screen_come_back_with_an_undo(door):
    door.as_gm(gm.AnswerStep, Picked(hands=[0] * 9 + [6]))
    door.undo()
    assert door.console().hands.totals == {9: 6}


@pytest.mark.parametrize("action", [gm.CountHands, gm.AnswerStep])
def test_hands_for_an_immune_innkeeper_are_refused_with_the_reason(action):
    door = Door(table("werewolf raven villager:tavern villager:farm villager:farm", captain="none"))
    door.go_to("raven").answer("Cloé")
    with pytest.raises(Refusal, match=r"evening\.error\.immune player=2"):
        door.go_to("hanging").as_gm(action, Hands({2: 1}))


def time_left(door):
    timer = door.evening.screen().squares[0].timer
    return timer.left if timer.ends_at is None else timer.ends_at - door.now


def test_the_timer_has_again_the_time_that_it_had():
    door = at("debate")
    door.apply(Gm(0), gm.SetTimer("start"))
    door.now += 80
    door.answer()
    door.now += 520
    door.restart()
    door.undo()
    assert time_left(door) == 100
    door.now += 500
    door.undo()
    assert time_left(door.go_to("debate")) == 180


def test_an_undone_correction_gives_a_running_debate_no_more_time():
    door = at("debate")
    door.apply(Gm(0), gm.SetTimer("start"))
    door.correct("remark", "Ana", text="A note")
    door.now += 80
    door.undo()
    assert time_left(door) == 100


def test_what_bots_said_goes_with_an_undo_and_what_people_said_stands():
    door = at("seer", chat=True)
    door.answer("Ana")
    door.go_to("morning")
    for bot in range(6):
        door.apply(Gm(0), staff.SeatBot(bot, True))

    def heard():
        return [(line.player, line.text or line.claim.kind) for line in door.phone("Gus").channels[0].lines]

    door.go_to("debate")
    by_bots = heard()
    door.apply(door.phones["Gus"], player.Say("village", "Not me"))
    door.apply(door.phones["Gus"], player.TellBots("suspect", 0))
    door.undo()
    door.restart()
    assert by_bots
    assert heard() == [(6, "Not me"), (6, "suspect")]
    door.go_to("debate")
    assert {speaker for speaker, _ in heard()} & set(range(6))


def test_an_undone_substitution_gives_the_phone_its_seat_back(door):
    door.correct("substitute", "Ana", text="Zoé")
    with pytest.raises(Forbidden):
        door.phone("Ana")
    door.undo()
    assert door.phone("Ana").me.card == "werewolf"


def test_an_undone_substitution_gives_a_bot_its_seat_back(door):
    door.apply(Gm(0), staff.SeatBot(7, True))
    door.correct("substitute", "Hana", text="Zoé")
    door.undo()
    assert door.evening.screen().chairs[7].held_by == "bot"


def test_an_approval_stands_through_an_undo(door):
    door.correct("substitute", "Ana", text="Zoé")
    phone = door.apply(Visitor(), player.AskForSeat(0))
    door.apply(Gm(0), staff.DecideOnPhone(phone, True))
    door.undo()
    assert [device.id for device in door.console().devices if device.player == 0] == [phone]


def test_the_phone_of_an_undone_arrival_can_ask_for_another_seat(door):
    door.correct("arrive", text="Zoé")
    phone = door.apply(Gm(0), staff.IssueLink(10))
    door.undo()
    door.apply(player.Player(phone), player.AskForSeat(3))
    assert [device.player for device in door.console().devices if device.id == phone] == [3]


def test_a_rewound_stop_brings_the_vote_back(door):
    door.apply(ORGANISER, organiser.StopGame())
    door.apply(ORGANISER, organiser.RewindGame(door.evening.overview(ORGANISER).rewind_token))
    assert door.cast() == FIVE


def test_a_retry_succeeds_only_if_its_own_first_try_did(door):
    token = door.console().game.token
    mine, theirs = Once("mine", gm.AnswerStep(token, 9)), Once("theirs", gm.AnswerStep(token, 7))
    door.apply(Gm(0), theirs)
    door.restart()
    length = len(door.evening.facts())
    door.apply(Gm(0), theirs)
    with pytest.raises(Refusal, match=r"error\.stale"):
        door.apply(Gm(0), mine)
    assert len(door.evening.facts()) == length


def test_a_record_keeps_its_bots_and_its_open_vote(door):
    door.apply(Gm(0), staff.SeatBot(7, True))
    door.as_gm(gm.CountHands, Hands({0: 3}))
    copy = Evening.open("copy", "owner", "salt", 2000, Opening.of_record(door.evening.record(ORGANISER)))
    assert [chair.name for chair in copy.screen().chairs if chair.held_by] == ["Hana"]
    assert (copy.console(Gm(0)).cast, copy.console(Gm(0)).hands) == (
        door.console().cast,
        door.console().hands,
    )


@pytest.mark.parametrize("actor", [Visitor(), ORGANISER, Gm(1), Gm(0, generation=1)], ids=repr)
def test_only_a_villages_own_gm_answers_for_it(door, actor):
    with pytest.raises(Forbidden):
        door.apply(actor, Once("key", gm.AnswerStep(door.console().game.token)))
