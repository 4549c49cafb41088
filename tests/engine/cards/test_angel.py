"""The game opens with a hanging. The angel wins alone if he dies of it, or of the first night's bite."""

from tests.engine.tabletop import InTurn, village

TABLE = "Ana werewolf, Ben angel, Cloé witch, Dan elder, Eva, Fil"


def test_day_0_has_a_compulsory_hanging_that_he_wins_by():
    game = village(TABLE).until("hanging")
    assert (game.public.day, game.question.may_pass) == (0, False)
    assert (game.day(hanging="Ben").outcome, game.winners) == ("angel", ["Ben"])


def test_a_bite_on_night_1_wins_ahead_of_every_other_outcome():
    assert village(TABLE).day(hanging="Eva").night(wolves="Ben", poison="Ana").outcome == "angel"


def test_poison_does_not():
    assert village(TABLE).day(hanging="Eva").night(poison="Ben").outcome == "playing"


def test_after_that_he_is_a_villager():
    game = village(TABLE).day(hanging="Eva").day(hanging="Ben")
    assert game.outcome == "playing"
    assert "Ben" in game.day(hanging="Ana").winners


def test_the_curse_takes_his_win_away():
    assert village(TABLE).day(hanging="Dan").night(wolves="Ben").outcome == "playing"


def test_a_judges_second_hanging_on_day_0_counts():
    game = village("Ana werewolf, Ben angel, Cloé judge, Dan, Eva")
    assert game.day(hanging=InTurn("Eva", "Ben"), judge=True).outcome == "angel"


def test_a_servant_who_takes_his_card_cancels_his_win_and_has_the_first_night_left():
    game = village("Ana werewolf, Ben angel, Cloé servant, Dan, Eva").day(hanging="Ben", servant="Ben")
    assert game.outcome == "playing"
    assert game.night(wolves="Cloé").winners == ["Cloé"]


def test_day_0_is_held_for_a_spare_angel_too():
    game = village("Ana werewolf, Ben thief, Cloé, Dan, Eva", spare=["angel", "villager"]).day(hanging="Eva")
    assert game.night(thief="angel", wolves="Ben").outcome == "angel"


def test_an_election_before_night_1_follows_day_0():
    game = village(TABLE, captain="before_night_1").night(hanging="Eva", election="Fil")
    assert game.asked[:4] == ["debate", "hanging", "election", "wolves"]


def test_a_curse_that_falls_at_the_dawn_of_his_death_comes_too_late():
    assert village(TABLE).day(hanging="Eva").night(wolves="Ben", poison="Dan").outcome == "angel"
