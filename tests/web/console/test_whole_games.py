"""Whole games by real taps, with the cards and buildings that only the published game has."""

import random
from dataclasses import replace

import pytest

from meneur.engine.model.setup import ClubCard
from tests.support import console
from tests.support.scenes import seated, table
from tests.web.console.gm import ANA, BEN, CLOE, DAN, EVA, FIL, GUS, HANA

pytestmark = pytest.mark.console


def finish(gm):
    """The kinds of all the events of the game."""
    console.play_to_the_end(gm.page, random.Random(1))
    assert gm.view.public.over
    return {event.kind for event in gm.view.journal}


def play_to(gm, kind):
    rng = random.Random(1)
    while gm.kind != kind:
        if console.read_step(gm.page)["shape"] in ("cue", "powers"):
            gm.play("#next")
        elif console.read_step(gm.page)["mayPass"]:
            gm.play(".dock [name=pass][data-in~=result]")
        else:
            assert console.play_step(gm.page, rng)


def test_with_an_angel_idiot_scapegoat_judge_wolf_hound_actor_and_sectarian(open_console):
    setup = table(
        "werewolf idiot scapegoat judge wolf_hound actor sectarian angel", rules="pact", captain="none"
    )
    village = replace(
        setup.villages[0], stage=("seer", "defender", "raven"), group=("Ana", "Ben", "Dan", "Gus")
    )
    gm = open_console(seated(replace(setup, villages=[village])))
    play_to(gm, "hanging")
    assert gm.square.day == 0  # the angel's opening day
    gm.name(BEN)
    assert gm.square.seats[BEN].voteless
    gm.play(".dock .second")  # the judge's sign
    gm.tap("[name=mode][value=hands]", ANA, "[data-hands='3']", HANA, "[data-hands='3']")
    gm.play("#confirm-choice")
    assert (gm.kind, gm.dead) == ("scapegoat", [CLOE])
    gm.name(DAN)
    play_to(gm, "actor")
    gm.name(console.option("seer"))
    play_to(gm, "wolf_hound")
    gm.name(console.option("wolves"))
    assert (gm.view.secrets[FIL].power, gm.view.secrets[EVA].wolf) == ("seer", True)
    assert "ended" in finish(gm)


def test_with_a_pyromaniac_the_last_four_buildings_and_a_clubs_own_card(open_console):
    cards = (
        "werewolf:farm pyromaniac:bakery villager:school villager:bonesetter villager:manor"
        " club_owl:farm villager"
    )
    owl = ClubCard("club_owl", "The <b>Owl</b>", text="Hoots at someone.", called_after="nightfall")
    gm = open_console(seated(replace(table(cards, captain="none"), club_cards=[owl])))
    play_to(gm, "club_card")
    gm.sees(".say", "The <b>Owl</b>")
    gm.name(GUS)
    assert gm.kind == "pyromaniac"
    gm.name(FIL)
    play_to(gm, "school")
    gm.name(ANA)
    gm.name(BEN, "[name=offer][value^=pardon]")
    assert gm.square.seats[EVA].building_spent
    play_to(gm, "debate")
    gm.name(console.option("bonesetter"), EVA)
    assert {"club_card_named", "barred", "pardoned", "mended", "ended"} <= finish(gm)
    assert "baker" in {event.data["call"] for event in gm.view.journal if event.kind == "called"}
