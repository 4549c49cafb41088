"""The night's calls follow what is public, so they give nothing away."""

from random import Random

import pytest

from meneur import Game
from tests.engine.tabletop import convoy, village, villages
from tests.support.tables import random_play, random_table

TABLE = "Ana werewolf, Ben witch, Cloé fox, Dan servant, Eva, Fil elder"
AVAL = "Gus werewolf *, Hana raven, Ivo, Jade, Karl"


def test_a_call_is_dropped_once_every_copy_has_been_shown_dead():
    game = village("Ana werewolf, Ben witch, Cloé witch, Dan, Eva")
    assert "witch" in game.day(hanging="Ben").night().calls
    assert "witch" not in game.day(hanging="Cloé").night().calls


def test_a_card_that_died_hidden_is_still_called():
    game = village(TABLE, reveal_cards=False).day(hanging="Ben")
    game.until("call")
    assert (game.view.call, game.view.awake, game.view.call_number, game.view.calls) == ("witch", [], 3, 3)


def test_spent_and_cursed_powers_are_still_called():
    assert village(TABLE).night(fox="Dan").night().calls == ["fox", "wolves", "witch"]
    assert village(TABLE).day(hanging="Fil").night().calls == ["fox", "wolves", "witch"]


@pytest.mark.parametrize("absent", [True, False])
def test_whether_a_spare_card_is_called(absent):
    game = village("Ana werewolf, Ben thief, Cloé, Dan", spare=["seer", "villager"], call_absent_cards=absent)
    assert ("seer" in game.night().calls) is absent


def test_an_arrival_brings_the_calls_of_his_village_and_a_departure_takes_none_away():
    amont, aval = villages("Ana werewolf *, Ben witch, Cloé, Dan, Eva", AVAL)
    assert amont.day(captain_exile="Ben").calls == ["wolves", "witch"]
    convoy(aval.day(captain_exile="Ivo"))
    assert amont.night().calls == aval.night().calls == ["wolves", "witch", "raven"]


def test_a_card_shown_dead_in_another_village_is_dropped_after_the_next_convoy():
    amont, aval = villages("Ana werewolf *, Ben, Cloé, Dan, Eva", AVAL)
    amont.day(captain_exile="Ben")
    convoy(aval.day(captain_exile="Ivo"))
    aval.night().day(hanging="Hana", captain_exile="Jade")
    assert "raven" in amont.night().calls
    convoy(amont.day(captain_exile="Dan"))
    assert "raven" not in amont.night().calls


@pytest.mark.parametrize("card", ["servant", "judge"])
def test_the_gm_pauses_for_a_secret_question_by_day_even_with_nobody_to_ask(card):
    game = village(f"Ana werewolf, Ben {card}, Cloé, Dan, Eva", reveal_cards=False)
    assert game.until(card, wolves="Ben", hanging="Eva").question.shape == "cue"


def test_the_pact_follows_the_published_order():
    game = village("Ana werewolf, Ben raven, Cloé witch, Dan gypsy, Eva bear_tamer, Fil fox", rules="pact")
    assert game.night().calls == ["fox", "bear_tamer", "raven", "wolves", "witch", "gypsy"]


@pytest.mark.parametrize("seed", range(40))
def test_no_call_is_made_that_was_not_foreseen_from_what_is_public(seed):
    rng = Random(seed)
    game = Game(random_table(rng))
    for _ in random_play(game, rng):
        for place in game._history.match.world.villages:
            assert not (place.settings.call_absent_cards and place.call) or place.call in place.calls_tonight
