"""The elder dies on the road."""

from tests.engine.tabletop import convoy, villages


def exiled(**settings):
    amont, aval = villages(
        "Ana werewolf *, Ben elder, Cloé witch, Dan, Eva",
        "Gus werewolf *, Hana witch, Ivo, Jade, Karl",
        **settings,
    )
    amont.day(captain_exile="Ben")
    convoy(aval.day(captain_exile="Ivo"))
    return amont, aval


def test_his_card_is_shown_in_both_villages():
    for room in exiled():
        assert room.announced("card_shown") == [{"player": "Ben", "card": "elder"}]
        assert "Ben" not in room.living


def test_his_curse_falls_for_one_night_on_the_village_that_he_left():
    amont, aval = exiled(elder_curse="night", elder_curse_by="any")
    assert "poison" not in amont.night().asked
    assert "poison" in aval.night().asked
    assert not amont.view.cursed


def test_a_curse_binds_newcomers_and_not_those_who_leave():
    amont, aval = villages(
        "Ana werewolf *, Ben elder, Cloé witch, Dan, Eva", "Gus werewolf *, Hana witch, Ivo, Jade, Karl"
    )
    amont.day(hanging="Ben", captain_exile="Cloé")
    convoy(aval.day(captain_exile="Hana"))
    assert "poison" not in amont.night().asked
    assert "poison" in aval.night().asked
