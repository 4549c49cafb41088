"""At dawn the bear growls if its tamer sits beside a wolf, or is one."""

import pytest

from tests.engine.tabletop import village

TABLE = "Ana wolf_father, Ben, Cloé bear_tamer, Dan, Eva"


def test_the_bear_is_quiet_between_two_villagers():
    assert not village(TABLE).night().announced("growled")


def test_the_nights_dead_no_longer_stand_between_him_and_a_wolf():
    assert village(TABLE).night(wolves="Ben").announced("growled")


@pytest.mark.parametrize("growls", [True, False])
def test_whether_it_growls_at_an_infected_tamer(growls):
    game = village(TABLE, infected_tamer_growls=growls).night(wolves="Cloé", infect=True)
    assert bool(game.announced("growled")) is growls


def test_two_bears_growl_once_and_a_dead_tamers_not_at_all():
    assert (
        len(village("Ana werewolf, Ben bear_tamer, Cloé, Dan bear_tamer").night().announced("growled")) == 1
    )
    assert not village("Ana werewolf, Ben bear_tamer, Cloé, Dan").night(wolves="Ben").announced("growled")
