"""At the door, in a browser."""

import pytest
from playwright.sync_api import expect

from meneur.evening.actions import organiser, player
from meneur.evening.draft import dealing
from meneur.evening.table import physical_cards
from tests.support.pages import check_screen, device
from tests.support.scenes import NAMES
from tests.support.setup_pages import PATIENCE, go_on, shows, wait_until_live

pytestmark = pytest.mark.console


@pytest.fixture
def page(chromium):
    with device(chromium, language="fr") as page:
        yield page


def visit(page, url):
    page.goto(url)
    wait_until_live(page)


def confirm(page, words):
    shows(page, "#confirm[open]", words)
    page.click("#confirm button[value=yes]")


def tap(page, name, pressed):
    button = page.locator(f".name-grid button[value='{name}']")
    button.click()
    expect(button).to_have_attribute("aria-pressed", pressed, timeout=PATIENCE)


def test_a_roll_call_then_a_suggested_split_that_asks_first_and_is_undone(page, drafted):
    game = drafted(["Lucie", "Léa", "Émile", *(f"Z{number}" for number in range(21))])
    visit(page, f"{game.url}/deck")
    page.click("#deck-seer-fewer")
    page.wait_for_selector("#reset-deck")
    visit(page, game.url)
    page.click("#roll-call")
    page.wait_for_url("**/door")
    wait_until_live(page)
    assert page.locator(".name-grid button span").all_inner_texts()[:3] == ["Émile", "Léa", "Lucie"]
    tap(page, "Léa", "false")
    shows(page, "#present", "23 présents sur 24")
    check_screen(page)
    before = game.draft

    go_on(page, "deck")
    page.click("#use-split")
    confirm(page, "Vos changements de cartes")
    expect(page.locator("#use-split")).to_have_count(0, timeout=PATIENCE)
    assert len(game.draft.circles) == 1
    page.click("#undo")
    confirm(page, "nombre de villages")
    page.wait_for_selector("#use-split")
    assert game.draft == before


def test_a_gm_seats_his_village_and_his_list_never_shifts(page, server, drafted):
    game = drafted(NAMES)
    visit(page, f"{game.url}/seating")
    page.click("#free-seating summary")
    visit(page, server.url + page.get_attribute("#console-1", "href"))
    last = page.locator(".name-grid button").last
    last.scroll_into_view_if_needed()
    name, place = last.get_attribute("value"), last.bounding_box()
    tap(page, name, "true")
    assert last.bounding_box() == place
    for each in ("Ben", "Ana"):
        tap(page, each, "true")
    page.click("#undo")
    shows(page, "#circle", f"{name} et Ben.")
    page.click("#squeeze summary")
    page.select_option("#squeeze [name=name]", "Dan")
    page.select_option("#squeeze [name=after]", name)
    page.click("#squeeze button")
    shows(page, "#circle", f"{name}, Dan et Ben.")
    check_screen(page)
    assert game.draft.circles[1][:3] == (name, "Dan", "Ben")

    visit(page, server.gm_url(game.id, 0))
    page.click(".name-grid button[value=Ben]")
    confirm(page, "déjà une place à Bourg")
    shows(page, "#circle", "Ben")


def test_a_gm_records_the_buildings_in_a_tap_each(page, server, drafted):
    def prepare(state):
        organiser.ChangeOptions({"physical_cards": True}).perform(state, None)
        dealing.deal_cards(state)
        while (so_far := physical_cards.recording(state, 0)).asking:
            physical_cards.hold(state, 0, so_far.token, len(so_far.cards))

    game = drafted(NAMES[:24])
    server.act(game.id, prepare)
    visit(page, server.gm_url(game.id))
    check_screen(page)
    houses = sum(game.draft.plan.villages[0].buildings.values())
    for seat in range(houses):
        page.click(f"button.seat[value='{seat}']")
        page.wait_for_selector(f".seat:nth-child({seat + 1}) .seat-marks .emblem")
    page.click("#next")
    page.wait_for_selector(".waiting")
    assert server.read(game.id, lambda state: state.cards.held[0].tenants) == tuple(range(houses))


def test_a_named_game_is_dealt_taken_back_and_named_when_it_is_erased(page, server, drafted):
    game = drafted(NAMES[:8])
    phone = server.apply(
        game.id, server.look(game.id, lambda evening: evening.visitor()), player.JoinLobby("Ana")
    )
    visit(page, f"{game.url}/rules")
    page.click("#name-game")
    page.fill("#game-name input", "Noël <b>")
    page.keyboard.press("Enter")
    shows(page, "#name-game", "Noël <b>")
    page.click("#deal")
    page.wait_for_selector("#reopen")
    wait_until_live(page)
    shows(page, "h1", "Noël <b>")
    ana = page.context.new_page()
    visit(ana, server.player_url(game.id, phone))
    ana.wait_for_selector("#card .card-face", state="attached")

    page.click("#reopen")
    confirm(page, "La donne est oubliée")
    page.wait_for_url("**/setup")
    ana.wait_for_selector("#card .card-face", state="detached")
    shows(ana, ".gathering", "Ana")

    page.goto(server.organiser_url())
    shows(page, f"a[href$='{game.id}'] strong", "Noël <b>")
    page.click(f"[data-open=erase-{game.id}]")
    shows(page, "dialog[open] .about", "Noël <b>")
