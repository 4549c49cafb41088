"""The incidents that an organiser deals with, and the look of each screen."""

import re

import pytest
from playwright.sync_api import expect

from meneur import Correction, Rewind
from meneur.evening import facts, timeline
from meneur.evening.table import devices
from tests.support.endings import night_has_fallen, played
from tests.support.pages import LAPTOP, PHONE, check_screen, device
from tests.support.scenes import dealt

pytestmark = pytest.mark.console

PATIENT = {"timeout": 30_000}


@pytest.fixture
def page(chromium):
    with device(chromium) as opened:
        yield opened


def confirm(page, button):
    page.get_by_role("button", name=button).click()
    page.get_by_role("button", name="Confirm").click()


def pages_of(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_a_photographed_code_and_a_photographed_console_are_replaced(server, http, page):
    game = server.new_game(dealt(12))
    old = [server.public_url(game), server.gm_url(game)]
    page.goto(server.organiser_url(game))
    page.get_by_text("Phones and projector").click()
    code = page.inner_text("#join-code")
    confirm(page, "Replace the code")
    expect(page.locator("#join-code")).not_to_have_text(code, **PATIENT)

    page.get_by_role("button", name="The game master’s link").click()
    confirm(page, "Replace the link")
    expect(page.locator("#console-0 input.address")).not_to_have_value(old[1], **PATIENT)
    new = page.input_value("#console-0 input.address")
    assert [http.get(f"{url}/rules").status_code for url in (*old, new)] == [403, 403, 200]


def test_the_room_closes_and_the_game_is_stopped_with_results(server, page):
    page.goto(server.organiser_url(server.new_game(played(dealt(50), night_has_fallen(2)))))
    page.get_by_text("Stop or erase").click()
    confirm(page, "Stop here")
    expect(page.get_by_role("link", name="See the results")).to_be_in_viewport(**PATIENT)
    page.get_by_role("link", name="See the results").click()
    expect(page.locator("#pack")).to_be_hidden()
    page.get_by_role("link", name="The wolves").click()
    expect(page.locator("#pack .portrait").first).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#curtain")).to_be_visible()
    page.get_by_role("button", name="The stages of the reveal").click()
    page.get_by_role("dialog").get_by_role("link", name="The verdict").click()
    expect(page.locator("#verdict h3")).to_have_text(["Stopped before the end"] * 3)
    page.get_by_role("link", name="Français").click()
    expect(page.get_by_role("heading", name="Le verdict")).to_be_visible(**PATIENT)


def test_a_convoy_is_taken_back(server, page):
    game = server.new_game(played(dealt(50), lambda state: state.game.rewind_token))
    page.goto(server.organiser_url(game))
    expect(page.get_by_role("heading", name="The last convoy")).to_be_visible()
    page.get_by_text("Stop or erase").click()
    confirm(page, "Take back the last convoy")
    expect(page.get_by_role("heading", name="The last convoy")).to_be_hidden(**PATIENT)
    expect(page.locator(".phase")).to_contain_text(["Day 1"] * 3)


def test_taking_back_a_finished_games_convoy_says_how_far_it_goes(server, page):
    game = server.new_game(played(dealt(32)))
    page.goto(server.organiser_url(game))
    last = server.read(game, lambda state: max(village.day for village in state.game.progress()))
    page.get_by_text("Stop or erase").click()
    page.get_by_role("button", name="Take back the last convoy").click()
    warning = page.inner_text("#confirm-message")
    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_role("button", name="Play again")).to_be_hidden(**PATIENT)
    now = server.read(game, lambda state: max(village.day for village in state.game.progress()))
    assert f"ended in round {last}, and its results" in warning and f"evening of day {now}." in warning


def test_a_console_names_the_latecomer_who_went_with_the_convoy(server, page):
    def welcome_a_latecomer(state):
        latecomer = max(seat.id for here in state.game.public_view().villages for seat in here.seats) + 1
        timeline.play(state, Correction(0, state.game.token(0), "arrive", option="villager", text="Pol"))
        timeline.play(state, Correction(0, state.game.token(0), "rename", latecomer, text="<Polo>"))

    game = server.new_game(played(dealt(32), lambda state: state.game.rewind_token))
    server.act(game, welcome_a_latecomer)
    page.goto(server.gm_url(game))
    server.act(game, lambda state: timeline.play(state, Rewind(state.game.rewind_token)))
    expect(page.get_by_text("The organiser has taken the game back")).to_be_visible(**PATIENT)
    expect(page.get_by_text("No longer stands")).to_contain_text("A late arrival: Pol · Rename: <Polo>")
    check_screen(page)


def test_another_game_takes_one_tap_and_clears_the_phones(server, chromium, page):
    game = server.new_game(played(dealt(8, phones=True)))
    phone_id = server.read(game, lambda state: devices.seated_phones(state)[0].id)
    with device(chromium) as phone:
        phone.goto(f"{server.player_url(game, phone_id)}/results#cards")
        page.goto(server.organiser_url(game))
        page.get_by_role("button", name="Play again").click()
        expect(page.locator("#deal")).to_be_enabled(**PATIENT)
        expect(phone.locator(".theatre")).to_have_count(0, **PATIENT)
    sequel, names = server.read(game, lambda state: (state.followed_by, state.draft.names))
    assert sequel in page.url
    assert server.read(sequel, devices.lobby_names) == set(names)


def test_erasing_a_game_empties_the_screens_that_show_it(server, chromium, page):
    game = server.new_game(played(dealt(8)))
    with device(chromium) as projector:
        projector.goto(f"{server.public_url(game)}/results#cards")
        expect(projector.locator("#cards")).to_contain_text("Cloé")
        page.goto(f"{server.organiser_url(game)}/results#after")
        page.get_by_role("button", name="Erase this game").click()
        page.get_by_role("button", name="Erase for good").click()
        expect(page.get_by_text("The game has been erased.")).to_be_visible(**PATIENT)
        expect(projector.locator("body")).not_to_contain_text("Cloé", **PATIENT)
    assert game not in page.content()


@pytest.mark.parametrize(("players", "village", "bots"), [(12, 0, ()), (50, 1, (0, 2))])
def test_a_rehearsal_opens_on_its_console(server, page, players, village, bots):
    page.goto(server.organiser_url())
    page.get_by_role("button", name=f"{players} players").click()
    page.wait_for_url(re.compile("/g/"))
    link = server.site.keyring.verify(page.url.split("/")[4])
    options, names = server.read(link.scope, lambda state: (state.options, state.names))
    assert (len(names), int(link.subject), options.bot_villages) == (players, village, bots)


def test_the_table_changes_how_it_plays(server, page):
    game = server.new_game(dealt(8))
    page.goto(server.organiser_url(game))
    page.get_by_text("How the table plays").click()
    page.check("[name=phone_days]")
    page.click("#table [data-step='1']")
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_text("The table now plays this way.")).to_be_visible(**PATIENT)
    assert server.read(game, lambda e: (e.options.phone_days, e.options.debate_seconds)) == (True, 210)


def test_a_rule_is_found_by_a_word(server, page):
    page.goto(f"{server.gm_url(server.new_game(dealt(50)))}/rules?lang=fr")
    page.fill("#search", "chevalier epee")
    expect(page.locator("#card-knight")).to_be_visible()
    expect(page.locator("#card-witch")).to_be_hidden()


def test_secrets_are_printed_without_being_on_the_screen(server, page):
    game = server.new_game(played(dealt(50), night_has_fallen(2)))
    page.goto(f"{server.organiser_url(game)}/print/state")
    expect(page.locator("table:visible")).to_have_count(0)
    assert pages_of(page, "A4") == 3
    page.goto(f"{server.gm_url(server.new_game(dealt(12)))}/print/cards")
    expect(page.locator(".card-strip:visible")).to_have_count(0)
    assert pages_of(page, "Letter") == 3
    page.emulate_media(media="print")
    name, card, cover = (page.locator(".card-strip > *").nth(at).bounding_box() for at in range(3))
    assert name["height"] == card["height"] == cover["height"]  # so each fold's line runs right across
    assert name["x"] + name["width"] == pytest.approx(card["x"], abs=0.5)


@pytest.mark.parametrize(("language", "size"), [("fr", PHONE), ("en", LAPTOP)], ids=["fr", "en"])
def test_every_screen_is_sound(server, chromium, language, size):
    over = server.new_game(played(dealt(30, seed=3)))
    server.act(over, lambda state: state.record(facts.Guess(0, (1, 2, 3))))
    hosted = server.new_game(dealt(8, gm=False))
    server.act(hosted, lambda state: devices.claim(state, 1))
    friends = server.new_game(dealt(8))
    phone = server.act(friends, lambda state: devices.issue(state, 0))
    club = server.organiser_url(server.new_game(played(dealt(30), night_has_fallen(2))))
    urls = [server.url, *map(server.organiser_url, (None, over, hosted, friends)), club]
    urls += [club + page for page in ("/rules", "/print/rules", "/print/cards", "/print/state")]
    with device(chromium, size=size, language=language) as page:
        for url in [*urls, f"{server.organiser_url(friends)}/phones/{phone}"]:
            assert page.goto(url).ok
            page.eval_on_selector_all(
                "details, [name=uncover]", "all => all.forEach(e => e.open = e.checked = true)"
            )
            check_screen(page)
        results = f"{server.organiser_url(over)}/results"
        page.goto(results)
        for stage in page.eval_on_selector_all(".stage", "stages => stages.map(stage => stage.id)"):
            page.goto(f"{results}#{stage}")
            check_screen(page)
