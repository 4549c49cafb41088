"""Whatever kills him, the hunter must shoot someone."""

from tests.engine.tabletop import InTurn, village


def test_he_must_shoot():
    game = village("Ana werewolf, Ben hunter, Cloé, Dan, Eva").until("hunter", wolves="Ben")
    assert not game.question.may_pass
    assert game.night(hunter="Dan").dead == {"Ben": "wolves", "Dan": "hunter"}


def test_he_shoots_when_poisoned_but_not_at_those_who_died_with_him():
    game = village("Ana werewolf, Ben hunter, Cloé witch, Dan, Eva").until(
        "hunter", wolves="Eva", poison="Ben"
    )
    assert game.choices == ["Ana", "Cloé", "Dan"]


def test_a_hunter_who_is_shot_shoots_in_turn_and_nobody_may_be_left():
    game = village("Ana werewolf, Ben hunter, Cloé hunter, Dan").day(
        wolves="Dan", hanging="Ben", hunter=InTurn("Cloé", "Ana")
    )
    assert (game.outcome, game.winners) == ("nobody", [])
