"""The set-up in a browser."""

import re

import pytest

from meneur.engine.model.setup import ClubCard
from meneur.evening.options import Options
from tests.support.pages import LAPTOP, PHONE, check_screen, device
from tests.support.scenes import NAMES
from tests.support.setup_pages import go_on, paste, set_up, shows, wait_until_live

pytestmark = pytest.mark.console

TWELVE = NAMES[:12]
ODD = "<b>Léo</b> \"x\" 'y' =1+1"
SMALL_PHONE = {"width": 360, "height": 640}
BOTS_PATIENCE = 300_000  # they get only the time that all other work leaves


@pytest.fixture
def page(chromium):
    with device(chromium) as page:
        yield page


def visit(page, url):
    page.goto(url)
    wait_until_live(page)


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")


def confirm(page):
    page.click("#confirm button[value=yes]")


@pytest.mark.parametrize("players", [12, 50])
def test_a_game_is_dealt_within_ten_taps_and_the_paste(page, server, players):
    taps = []
    page.expose_function("tapped", lambda: taps.append(1))
    page.add_init_script("addEventListener('pointerdown', () => tapped(), true)")
    game = set_up(page, server.organiser_url(), NAMES[:players], ["physical_cards-true"])
    assert 0 < len(taps) <= 10
    assert server.read(game, lambda e: (e.stage, sorted(e.names.values()))) == (
        "recording",
        sorted(NAMES[:players]),
    )


@pytest.mark.parametrize(
    ("language", "players", "size"), [("en", 12, PHONE), ("fr", 50, SMALL_PHONE), ("en", 50, LAPTOP)]
)
def test_every_step_is_accessible_and_in_one_language(chromium, drafted, language, players, size):
    def check_with_sheets(*openers):
        unfold(page)
        check_screen(page)
        assert page.locator("b", has_text="Léo").count() == 0
        for opener in openers:
            page.click(opener)
            check_screen(page)
            page.keyboard.press("Escape")

    with device(chromium, language=language, size=size) as page:
        visit(page, drafted([*NAMES[: players - 3], "Ana 2", ODD, "W" * 40]).url)
        check_with_sheets(".roster .chip >> nth=0")
        go_on(page, "deck")
        page.wait_for_selector("#odds-games", timeout=BOTS_PATIENCE)
        check_with_sheets("#add-card", "#add-club-card")
        go_on(page, "seating")
        check_with_sheets()
        go_on(page, "rules")
        unfold(page)
        page.click("#ties-runoff")
        page.wait_for_selector("#reset-rules")
        check_with_sheets()
        page.click("#gm-false")
        page.wait_for_selector("#silence-lot")
        check_screen(page)


def test_namesakes_are_flagged_and_a_refused_name_stays_in_its_field(page, drafted):
    game = drafted()
    visit(page, game.url)
    paste(page, ["Ana", "Léo", "Ben", "Léo"])
    shows(page, ".is-flagged", ["Léo", "Léo 2"])
    page.click(".is-flagged >> nth=1")
    page.fill("#player [name=name]", "Ben")
    page.keyboard.press("Enter")
    shows(page, "#toast", "already taken")
    assert page.input_value("#player [name=name]") == "Ben"
    page.fill("#player [name=name]", ODD)
    page.keyboard.press("Enter")
    shows(page, ".roster .chip", ["Ana", "Léo", "Ben", ODD])
    assert page.locator(".is-flagged").count() == 0
    page.click(".roster .chip >> nth=3")
    page.click("#player .danger")
    shows(page, "#turnout", "3 players")


def test_a_refused_paste_is_kept_and_a_doubtful_file_asks_for_its_column(page, drafted):
    game = drafted()
    visit(page, game.url)
    page.fill("#names", "...")
    page.click("#add")
    shows(page, "#unread", "No name was found")
    assert page.input_value("#names") == "..."
    table = "Emma;Lucas\nMarie;Hugo\nJulie;Thomas\nChloé;Paul"
    file = {"name": "teams.csv", "mimeType": "text/csv", "buffer": table.encode()}
    page.set_input_files("#file", file)
    page.click("#columns button >> nth=1")
    shows(page, ".roster .chip", ["Lucas", "Hugo", "Thomas", "Paul"])


def test_the_lobby_and_bots_fill_the_list_and_wipe_nothing_typed(page, drafted):
    game = drafted()
    visit(page, game.url)
    unfold(page)
    page.fill("#names", "Half a na")
    with page.expect_popup() as opened:
        page.click("#lobby a")
    opened.value.fill("input[name=name]", "Zoé")
    opened.value.keyboard.press("Enter")
    shows(page, "#joined", "1 phone has joined")
    page.click("[name=players][value='8']")
    shows(page, "#turnout", "8 players")
    assert (page.input_value("#names"), len(game.draft.bots)) == ("Half a na", 7)


def test_the_split_and_the_deck_follow_taps_and_a_change_can_be_called_off(page, drafted):
    game = drafted(NAMES)
    visit(page, f"{game.url}/deck")
    page.click("#kind-light")
    page.wait_for_selector("#kind-light[checked]")
    page.click("#deck-seer-fewer")
    page.wait_for_selector("#reset-deck")
    page.click("#kind-full")
    page.keyboard.press("Escape")
    page.wait_for_selector("#kind-light:checked")
    assert (game.draft.deck_kind, game.draft.plan.villages[0].cards.get("seer")) == ("light", None)
    page.click(".tabs a >> nth=2")
    wait_until_live(page)
    page.click("#villages-2")
    confirm(page)
    page.wait_for_url("**/setup/deck")
    shows(page, ".tabs small", ["25 players", "25 players"])


def test_a_village_is_renamed_and_a_club_card_is_changed_then_deleted(page, drafted):
    game = drafted(NAMES)
    visit(page, f"{game.url}/deck/1")
    page.click("[data-open=village]")
    page.fill("#village [name=name]", ODD)
    page.keyboard.press("Enter")
    shows(page, ".tabs [aria-current]", ODD)
    for opener, name in (("#add-club-card", "Shaman"), (".cards [data-open=club-card]", "Druid")):
        page.click(opener)
        page.fill("#club-card [name=name]", name)
        page.keyboard.press("Enter")
        shows(page, "#deck .cards", name)
        page.wait_for_selector("#club-card", state="hidden")
    assert game.draft.dealt_club_cards == (ClubCard("club_1", "Druid"),)
    page.click(".cards [data-open=club-card]")
    page.click("#club-card .discard")
    confirm(page)
    page.wait_for_selector("#deck-club_1", state="detached")
    assert game.draft.club_cards == ()


def test_a_deck_with_no_wolf_cannot_be_dealt(page, drafted):
    visit(page, f"{drafted(NAMES[:6]).url}/deck")
    page.click("#deck-werewolf-fewer")
    shows(page, ".notice.error", "has no wolf")
    assert page.is_hidden("#fairer")
    go_on(page, "seating")
    go_on(page, "rules")
    assert page.is_disabled("#deal")


def test_two_taps_swap_two_seats(page, drafted):
    visit(page, f"{drafted(NAMES[:4]).url}/seating")
    page.click("#seat-0-0")
    page.click("#seat-0-2")
    shows(page, ".seat-name", ["Cloé", "Ben", "Ana", "Dan"])


def test_the_gauge_follows_the_deck(page, drafted):
    game = drafted(NAMES[:8])
    visit(page, f"{game.url}/deck")
    page.wait_for_selector("#odds-games", timeout=BOTS_PATIENCE)
    page.click("#deck-werewolf-more")
    shows(page, "#deck-werewolf", "3")
    shows(page, "[data-odds=fresh] .reading", "Favours the wolves", BOTS_PATIENCE)
    shows(page, "#odds-caveat", "between bots")


def test_a_roster_and_house_rules_with_a_club_card_serve_another_game(page, server, drafted):
    def save():
        unfold(page)
        page.fill("#save input", ODD)
        page.click("#save button")
        shows(page, ".saved .grow", ODD)

    def use_then_delete():
        unfold(page)
        page.click(".saved [action$=use] button")
        page.wait_for_selector("#toast:not(:empty)")
        page.click(".saved [action$=remove] button")
        confirm(page)
        page.wait_for_selector(".saved", state="detached")

    first, second = drafted(TWELVE), drafted()
    visit(page, first.url)
    save()
    go_on(page, "deck")
    page.click("#add-club-card")
    page.fill("#club-card [name=name]", ODD)
    page.click("#club-card [value=wolves]")
    page.fill("#club-card [name=text]", "Speaks with the dead.")
    page.select_option("#club-card [name=after]", "seer")
    page.click("#club-card .primary")
    shows(page, "#odds-caveat", "plain member of its side")
    visit(page, f"{first.url}/rules")
    save()
    for choice in ("ties-runoff", "phone_days"):
        page.click(f"#{choice}")
        page.wait_for_selector(f"#{choice}[checked]")
    shows(page, "#departures", "votes again")
    page.fill("#save input", ODD)
    with page.expect_response("**/saved/rules"):
        page.click("#save button")

    visit(page, second.url)
    use_then_delete()
    visit(page, f"{second.url}/rules")
    use_then_delete()
    visit(page, f"{second.url}/deck")
    shows(page, "#deck-club_1", "1")
    visit(page, f"{second.url}/rules")
    page.click("#deal")
    page.wait_for_url(re.compile(r"/games/\w+$"))
    setup = server.read(second.id, lambda state: state.dealt)
    assert setup.club_cards == (ClubCard("club_1", ODD, "wolves", "Speaks with the dead.", "seer"),)
    assert [seat.card for seat in setup.villages[0].seats].count("club_1") == 1
    assert (setup.settings, second.draft.options) == ({"ties": "runoff"}, Options(phone_days=True))
