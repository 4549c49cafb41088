"""In Chromium: a phone that replaces a lost one, and the voice from one game to the next."""

import pytest
from playwright.sync_api import expect

from meneur.evening.draft import dealing
from meneur.evening.table import devices
from meneur.web.site import LOCAL_ORGANISER
from tests.support.pages import check_screen, device
from tests.support.phones import phone_urls
from tests.support.scenes import dealt, lobby
from tests.support.staging import stop

pytestmark = pytest.mark.phones

RECORD_SPEECH = "window.spoken = []; speechSynthesis.speak = ({ text }) => text.trim() && spoken.push(text);"


def test_the_organiser_moves_a_name_to_another_phone_and_frees_it(server, chromium):
    game = server.new_game(lobby)
    with device(chromium, language="fr") as phone, device(chromium, language="fr") as desk:
        desk.goto(server.organiser_url(game))
        phone.goto(f"{server.public_url(game)}/join")
        phone.fill("[name=name]", "Ana")
        phone.press("[name=name]", "Enter")
        phone.wait_for_selector("#taken")
        check_screen(phone)
        phone.click("[name=returning]")
        expect(desk.locator("#name_requests .code")).to_have_text(phone.inner_text("#request-code"))
        check_screen(desk)
        desk.locator("#name_requests button").last.click()
        expect(phone.locator('[data-state="lobby"]')).to_contain_text("Ana")

        phone.click("#not-me summary")
        phone.fill(".respelling input", "Anaïs")
        phone.press(".respelling input", "Enter")
        expect(phone.locator("h1")).to_have_text("Anaïs")
        check_screen(phone)

        desk.click("#lobby-fold summary")
        desk.locator("#claimed li", has_text="Anaïs").locator("button").click()
        desk.click("#confirm [value=yes]")
        expect(desk.locator("#claimed li")).to_have_count(0)
        assert server.read(game, devices.lobby_names) == set()


@pytest.mark.parametrize("speaker", ["phone", "page"])
def test_the_voice_goes_on_speaking_in_the_next_game(server, chromium, speaker):
    game = server.new_game(dealt(8, phones=True, gm=False))
    with device(chromium) as page:
        page.add_init_script(RECORD_SPEECH)
        if speaker == "phone":
            page.goto(phone_urls(server, game)[0])
            page.click("[data-open=menu]")
        else:
            page.goto(f"{server.public_url(game)}/voice")
        page.check("#voice")
        server.act(game, stop)
        sequel = server.wait_for(server.site.play_again(LOCAL_ORGANISER, game))
        page.wait_for_url(lambda url: sequel in url)
        expect(page.locator("#voice")).to_be_checked()
        server.act(sequel, dealing.deal_cards)
        expect(page.locator("[data-line]").first).to_be_attached()
        assert page.evaluate("spoken") != []
