"""When a hanging is tied the scapegoat dies instead, and says who may not vote tomorrow."""

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben scapegoat, Cloé elder, Dan, Eva"
TIE = {"Ana": "Dan", "Dan": "Ana"}


def test_he_dies_before_any_tie_break_and_bars_voters_for_one_day():
    game = village(TABLE).day(hanging=TIE, scapegoat=["Ana", "Dan"])
    assert game.dead == {"Ben": "scapegoat"} and "runoff" not in game.asked
    assert game.until("hanging").deciders == ["Cloé", "Eva"]
    assert game.until("hanging").deciders == ["Ana", "Cloé", "Dan", "Eva"]


def test_with_everyone_barred_there_is_no_hanging():
    game = village(TABLE).day(hanging=TIE, scapegoat=["Ana", "Cloé", "Dan", "Eva"])
    assert "hanging" not in game.day().asked


def test_hanged_outright_he_bars_nobody():
    assert "scapegoat" not in village(TABLE).day(hanging="Ben").asked


def test_his_death_is_no_hanging_for_the_servant_or_the_revolt():
    game = village("Ana werewolf @farm, Ben scapegoat, Cloé servant, Dan, Eva, Fil")
    assert "servant" not in game.day(hanging=TIE).asked
    assert "revolt" not in game.day(wolves="Eva").asked


def test_under_the_curse_a_tie_is_broken_as_usual():
    assert "Dan" in village(TABLE).day(hanging="Cloé").day(hanging=TIE, runoff="Dan").dead


def test_of_two_scapegoats_the_first_in_seat_order_dies():
    game = village("Ana werewolf, Ben scapegoat, Cloé scapegoat, Dan")
    assert game.day(hanging=TIE).dead == {"Ben": "scapegoat"}


def test_he_cannot_be_pardoned():
    assert "pardon" not in village(f"{TABLE} @manor").day(hanging=TIE).asked
