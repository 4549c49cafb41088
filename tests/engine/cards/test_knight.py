"""Eaten by the wolves, the knight rusts the first wolf to his left."""

from tests.engine.tabletop import village

TABLE = "Ana werewolf, Ben knight, Cloé, Dan werewolf, Eva, Fil"


def test_the_rusted_wolf_dies_at_the_next_dawn():
    game = village(TABLE).day(wolves="Ben")
    assert game.dead == {"Ben": "wolves"}
    assert game.night().dead == {"Ben": "wolves", "Dan": "rust"}


def test_or_that_same_evening():
    assert village(TABLE, rust_kills="dusk").day(wolves="Ben").dead == {"Ben": "wolves", "Dan": "rust"}


def test_a_hanged_knight_rusts_nobody():
    assert village(TABLE).day(hanging="Ben").night().dead == {"Ben": "hanging"}


def test_the_big_bad_wolfs_bite_counts_too():
    game = village("Ana big_bad_wolf, Ben knight, Cloé, Dan werewolf, Eva").night(big_bad_wolf="Ben")
    assert game.secrets("Dan").rusted
