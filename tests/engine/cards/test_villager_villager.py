"""The villager-villager's card is public, wherever he goes."""

from tests.engine.tabletop import convoy, village, villages


def test_his_card_is_public_from_the_deal():
    game = village("Ana werewolf, Ben villager_villager, Cloé, Dan")
    assert [seat.card for seat in game.public.seats] == [None, "villager_villager", None, None]


def test_he_can_be_infected_and_still_shows_it():
    game = village("Ana wolf_father, Ben villager_villager, Cloé, Dan").night(wolves="Ben", infect=True)
    assert (game.wolves, game.seat("Ben").card) == (["Ana", "Ben"], "villager_villager")


def test_it_is_shown_again_where_he_arrives():
    amont, aval = villages(
        "Ana werewolf *, Ben villager_villager, Cloé, Dan", "Eva werewolf *, Fil, Gus, Hana"
    )
    amont.day(captain_exile="Ben")
    convoy(aval.day(captain_exile="Fil"))
    assert aval.until("nightfall").announced("face_up") == [{"player": "Ben", "card": "villager_villager"}]
