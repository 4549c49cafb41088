"""Each night the seer learns another player's card."""

from tests.engine.tabletop import InTurn, village

TABLE = "Ana wolf_father, Ben seer, Cloé, Dan, Eva"


def infected_then_seen(**settings):
    game = village(TABLE, **settings).night(seer="Dan", wolves="Cloé", infect=True)
    return game.night(seer="Cloé")


def test_she_must_look_at_another_player():
    game = village(TABLE).until("seer")
    assert (game.choices, game.question.may_pass) == (["Ana", "Cloé", "Dan", "Eva"], False)


def test_she_sees_the_card_and_not_an_infection():
    assert infected_then_seen().told("Ben", "saw")[-1] == {
        "player": "Ben",
        "target": "Cloé",
        "card": "villager",
    }


def test_by_side_she_sees_what_the_player_truly_is():
    seen = infected_then_seen(seer_sees="side").told("Ben", "saw_side")
    assert [vision["option"] for vision in seen] == ["village", "wolves"]


def test_a_talkative_seer_tells_the_village_the_card_but_not_whose():
    assert village(TABLE).night(seer="Ana").announced("seer_saw") == []
    assert village(TABLE, seer_is_talkative=True).night(seer="Ana").announced("seer_saw") == [
        {"card": "wolf_father"}
    ]


def test_two_seers_each_look_on_their_own():
    game = village("Ana werewolf, Ben seer, Cloé seer, Dan").night(seer=InTurn("Ana", "Dan"))
    assert [vision["target"] for vision in game.told("Cloé", "saw")] == ["Dan"]
