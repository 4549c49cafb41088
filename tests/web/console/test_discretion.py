"""Someone is looking over the GM's shoulder, and must learn nothing."""

import pytest

from tests.support import console
from tests.support.staging import cast_for
from tests.web.console.gm import ANA, BEN, CLOE, DAN, EVA, FIL, GUS, HANA, classic

pytestmark = pytest.mark.console

VILLAGERS = " villager" * 5
HIDDEN_CARDS = {"captain": "none", "reveal_cards": False}
_LOOK = """(box) => [[box.parentElement], [box.parentElement, "::before"], [box.nextElementSibling]]
    .map((part) => getComputedStyle(...part))
    .map((style) => [style.background, style.border, style.color, style.fontWeight])"""


def glance(gm):
    """The words on the screen, and how each seat and button is drawn."""
    classes = "(all) => all.map((element) => element.className)"
    return gm.page.inner_text("#screen"), gm.page.eval_on_selector_all(".seat, .dock .button", classes)


def test_by_day_cards_and_bonds_show_only_while_the_eye_is_held(open_console):
    cards = "werewolf cupid hunter villager villager villager"
    gm = open_console(classic(cards), "hunter", answers={"cupid": [CLOE, DAN], "hanging": CLOE})
    hidden = gm.page.locator(".seat .is-secret svg:visible")
    assert hidden.count() == 0
    with gm.holding():
        assert hidden.count() > 0
    assert hidden.count() == 0


@pytest.mark.parametrize(("building", "kind"), [("tavern", "tavern"), ("barber", "debate")])
def test_a_seat_that_love_protects_looks_like_any_other(open_console, building, kind):
    cards = f"werewolf:farm cupid villager:{building} villager:farm villager:farm villager"
    settings = {"captain": "none", "vagabonds_immune": True}
    gm = open_console(classic(cards, settings=settings), kind, answers={"cupid": [CLOE, DAN]})
    if kind == "debate":
        gm.tap(console.option(building))
    assert gm.page.is_disabled(console.seat(DAN))
    lover, other = (gm.page.eval_on_selector(console.seat(player), _LOOK) for player in (DAN, EVA))
    assert lover == other


def test_the_vote_looks_the_same_with_two_servants_one_or_none_who_can_step_forward(open_console):
    scene = classic("werewolf cupid servant servant" + VILLAGERS)
    couples = ([EVA, FIL], [CLOE, FIL], [CLOE, DAN])
    two, one, none = (open_console(scene, "hanging", answers={"cupid": couple}) for couple in couples)
    assert glance(two) == glance(one) == glance(none)
    for gm in (two, none):
        gm.name(HANA, "[name=offer]")
    assert glance(two) == glance(none)
    none.tap(".dock .second")
    none.sees("#toast", "Nobody can")
    two.play("#next")
    with two.holding():
        two.sees(".secret", "Dan")
    two.play(".dock .second")
    assert [two.view.secrets[servant].card for servant in (CLOE, DAN)] == ["servant", "villager"]


def test_the_judges_step_looks_the_same_once_he_is_dead(open_console):
    def after_a_hanging(cards):
        scene = classic(cards + VILLAGERS, settings=HIDDEN_CARDS)
        return open_console(scene, "judge", answers={"wolves": BEN, "hanging": HANA})

    alive, dead = after_a_hanging("werewolf villager judge"), after_a_hanging("werewolf judge villager")
    assert glance(alive) == glance(dead)
    alive.play(".dock .second")
    assert alive.kind in ("debate", "hanging")


def test_a_judges_phone_shows_on_the_console_only_when_it_makes_the_sign(open_console):
    scene = classic("werewolf judge villager" + VILLAGERS, phones=True)
    gm = open_console(scene, "judge", answers={"hanging": HANA})

    def answer_on_his_phone(answer):
        gm.act(lambda state: cast_for(state, 0, state.game.token(0), BEN, answer))
        gm.open()

    before = glance(gm)
    answer_on_his_phone(None)
    assert glance(gm) == before
    answer_on_his_phone(True)
    gm.sees(".proposal", "Second hanging")


def test_a_hanging_looks_the_same_whether_or_not_it_turns_the_wild_child(open_console):
    scene = classic("werewolf wild_child villager" + VILLAGERS)
    turned, tame = (open_console(scene, "hanging", answers={"wild_child": model}) for model in (HANA, GUS))
    for gm in (turned, tame):
        gm.name(HANA)
    assert glance(turned) == glance(tame)
    for gm, line in ((turned, "Ben has turned wolf"), (tame, "Nothing to note")):
        with gm.holding():
            gm.sees(".secret", line)


def test_which_potions_are_left_shows_only_while_the_eye_is_held(open_console):
    used, unused = (open_console(classic(), "debate", answers={"poison": whom}) for whom in (GUS, None))
    for gm in (used, unused):
        gm.start_correction("potion")
    assert used.page.inner_text("#correction") == unused.page.inner_text("#correction")
    with used.holding("#correction [data-hold]"):
        used.sees("#correction .secret", "Used: the potion of death")


def test_undoing_the_dawn_warns_that_the_cards_will_show(open_console):
    gm = open_console(classic(), "morning", language="fr")
    gm.tap("#undo")
    gm.sees("#confirm", "il montre toutes les cartes")
    gm.sees("#confirm .row", "Garder Revenir en arrière")


def test_the_nights_ring_does_not_show_behind_the_rules(open_console):
    gm = open_console(classic(), "wolves")
    gm.tap("[data-sheet$=dispute]")
    backdrop = "(sheet) => getComputedStyle(sheet, '::backdrop').backgroundColor"
    assert gm.page.locator("#rules").evaluate(backdrop).startswith("rgb(")


def test_a_green_screen_does_not_invite_its_player_to_close_it(open_console):
    gm = open_console(classic(), "show", answers={"seer": ANA})
    gm.sees(".showable .button", "Game master only")
