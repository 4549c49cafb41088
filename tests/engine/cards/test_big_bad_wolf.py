"""The big bad wolf bites a second victim, until a wolf has died in his village."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana big_bad_wolf, Ben wolf_father, Cloé, Dan, Eva, Fil"


def test_he_bites_someone_whom_the_pack_has_not():
    game = village(TABLE).until("big_bad_wolf", wolves="Cloé")
    assert game.choices == ["Dan", "Eva", "Fil"]
    assert game.night(big_bad_wolf="Dan").dead == {"Cloé": "wolves", "Dan": "big_bad_wolf"}


@pytest.mark.parametrize("tires", [True, False])
def test_whether_a_wolfs_death_ends_it(tires):
    game = village(TABLE, big_bad_wolf_tires=tires).day(hanging="Ben")
    assert ("big_bad_wolf" in game.night().asked) is not tires


def test_an_infected_players_death_ends_it_too():
    game = village(TABLE).day(wolves="Cloé", infect=True, hanging="Cloé")
    assert "big_bad_wolf" not in game.night().asked
