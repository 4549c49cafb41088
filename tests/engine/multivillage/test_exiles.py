"""Each evening the captain names an exile, and the farmers a second."""

from tests.engine.tabletop import villages

AVAL = "Gus werewolf *, Hana, Ivo, Jade, Karl"


def amont(line="Ana werewolf @farm *, Ben @farm, Cloé, Dan, Eva", **settings):
    return villages(line, AVAL, **settings)[0]


def test_the_captain_must_name_another_player():
    game = amont().until("captain_exile")
    assert (game.choices, game.question.may_pass) == (["Ben", "Cloé", "Dan", "Eva"], False)


def test_the_farmers_name_anyone_else_and_those_named_still_vote():
    game = amont().until("council_exile", captain_exile="Ben")
    assert (game.deciders, game.choices) == (["Ana", "Ben"], ["Ana", "Cloé", "Dan", "Eva"])


def test_without_farmers_there_is_no_second_exile_unless_everyone_names_one():
    line = "Ana werewolf *, Ben, Cloé, Dan, Eva"
    assert "council_exile" not in amont(line).day(captain_exile="Ben").asked
    game = amont(line, council_without_farms="everyone").until("council_exile", captain_exile="Ben")
    assert game.deciders == game.living


def test_the_farmers_do_not_exile_the_last_player():
    game = amont("Ana werewolf @farm *, Ben, Cloé, Dan").day(
        wolves="Cloé", hanging="Dan", captain_exile="Ben"
    )
    assert "council_exile" not in game.asked


def test_the_question_is_withdrawn_when_the_last_other_village_ends():
    first, second = villages("Ana werewolf *, Ben, Cloé, Dan, Eva", AVAL)
    first.until("captain_exile")
    second.day(hanging="Gus")
    assert first.step == "ready"
    assert "captain_exile" not in first.answer().day().asked
