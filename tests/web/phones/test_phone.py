"""One phone in Chromium: choosing, chatting, pausing, speaking, and losing or keeping its seat."""

import pytest
from playwright.sync_api import expect

from meneur.engine.model.commands import Reply
from meneur.evening import timeline
from meneur.evening.auto_gm import pacing
from meneur.evening.table import chat, devices, tasks
from meneur.web.site import LOCAL_ORGANISER
from tests.support.pages import device
from tests.support.phones import asks, held, phone_urls, play_until, tap_when_asked, waiting_tasks
from tests.support.scenes import dealt, seated, table
from tests.support.staging import stop

pytestmark = pytest.mark.phones

HOSTILE = '<b>Léo</b> "x" =1+1'
CARDS = "werewolf werewolf cupid little_girl gypsy villager villager villager villager"
LOOKS = """() => [...document.querySelectorAll(".phone, .chip, .seat, .prompt, .answers > *")].map((e) => {
    const style = getComputedStyle(e);
    const paint = ["background", "border", "color", "opacity"].map((property) => style[property]);
    return [JSON.stringify(e.getBoundingClientRect()), ...paint];
})"""
RECORD_SPEECH = """
    window.spoken = [];
    speechSynthesis.speak = (utterance) => spoken.push([utterance.lang, utterance.text]);
"""
RECORD_LOCKS = """
    window.locks = 0;
    WakeLock.prototype.request = async () => {
        locks++;
        return { release() { if (!this.released) locks--; this.released = true; } };
    };
"""


@pytest.fixture
def game(server):
    options = {"gm": False, "call_seconds": 0, "patience_seconds": 0, "chat": True}
    return server.new_game(seated(table(CARDS, captain="none"), phones=True, **options))


@pytest.fixture
def phone(chromium):
    with device(chromium) as page:
        yield page


def visit(page, url):
    page.goto(url)
    page.wait_for_selector('[data-online="true"]')


def answer(server, game, player, given):
    token = server.read(game, waiting_tasks)[player].token
    server.act(game, lambda state: tasks.answer(state, player, token, given))


def test_a_request_is_approved_found_again_revoked_and_made_anew(server, phone):
    game = server.new_game(dealt(8))
    door = f"{server.public_url(game)}/join"
    phone.goto(door)
    phone.dblclick("text=Cloé")
    phone.wait_for_selector('[data-state="asking"]')
    expect(phone.locator(".holds")).to_be_hidden()
    [asking] = server.read(game, lambda state: list(state.devices.phones))
    server.act(game, lambda state: devices.approve(state, asking))
    expect(phone.locator(".is-me")).to_contain_text("Cloé")

    again = phone.context.new_page()
    phone.close()
    again.goto(door)
    again.click("text=Continue: I am Cloé")
    expect(again.locator(".is-me")).to_contain_text("Cloé")
    server.act(game, lambda state: devices.dismiss(state, asking))
    expect(again.get_by_text("This link opens nothing here")).to_be_visible()
    again.goto(door)
    expect(again.locator("h1")).to_have_text("Who are you?")


def test_a_phone_follows_to_the_next_game_and_keeps_nothing(server, game, phone):
    visit(phone, phone_urls(server, game)[0])
    server.act(game, lambda state: chat.send(state, 1, "village", "An old secret"))
    phone.check("#tab-chat")
    phone.fill("#say-village [name=text]", "An old draft")
    server.act(game, stop)
    sequel = server.wait_for(server.site.play_again(LOCAL_ORGANISER, game))
    expect(phone.get_by_text("You are in, Ana.")).to_be_visible()
    assert sequel in phone.url
    assert [word for word in ("Werewolf", "An old", game) if word in phone.content()] == []
    expect(phone.locator("#say-village [name=text]")).to_have_value("")


def test_names_and_messages_are_only_text_and_a_draft_outlives_updates(server, game, phone):
    visit(phone, phone_urls(server, game)[0])
    phone.check("#tab-chat")
    field = phone.locator("#say-village [name=text]")
    field.fill("I was about to")
    server.act(game, lambda state: chat.send(state, 1, "village", HOSTILE))
    expect(phone.locator("#log-village bdi")).to_have_text(HOSTILE)
    play_until(server, game, asks("wolves"))
    expect(phone.locator("h1")).to_contain_text("The wolves")
    expect(field).to_have_value("I was about to")
    expect(field).to_be_focused()

    field.press("Enter")
    expect(phone.locator("#toast")).to_have_text("You cannot write there at the moment.")
    expect(field).to_have_value("I was about to")
    phone.check("#channel-pack")
    phone.fill("#say-pack [name=text]", "Fil?")
    phone.click("#say-pack button")
    expect(phone.locator("#log-pack bdi")).to_have_text("Fil?")
    expect(phone.locator("#say-pack [name=text]")).to_have_value("")


def test_a_wolf_sees_the_packs_picks_without_losing_his_own(server, game, phone):
    play_until(server, game, asks("wolves"))
    visit(phone, phone_urls(server, game)[0])
    phone.get_by_label("Gus").check()
    answer(server, game, 1, 5)
    expect(phone.locator("#answer")).to_contain_text("Ben → Fil")
    expect(phone.get_by_label("Gus")).to_be_checked()


def test_a_ballot_that_never_arrived_says_so_until_the_next_tap(server, game, phone):
    play_until(server, game, asks("hanging"))
    chairs = server.read(game, lambda state: state.game.public_view().villages[0].seats)
    voter, named = [seat for seat in chairs if seat.alive][:2]
    phone.clock.install()
    visit(phone, phone_urls(server, game)[voter.id])
    phone.route("**" + phone.get_attribute("#answer", "action"), lambda route: route.abort())
    phone.get_by_label(named.name).check()
    phone.click("#answer .primary")
    expect(phone.locator("#toast")).to_contain_text("The server does not answer")
    phone.clock.fast_forward("01:00")
    expect(phone.locator("#toast")).to_contain_text("The server does not answer")

    phone.unroute_all()
    phone.click("h1")
    expect(phone.locator("#toast")).to_be_empty()
    phone.click("#answer .primary")
    expect(phone.locator("#answer")).to_contain_text(f"Your choice: {named.name}")


def test_cupid_keeps_his_last_two_taps(server, game, phone):
    play_until(server, game, asks("cupid"))
    visit(phone, phone_urls(server, game)[2])
    tap_when_asked(phone, server.read(game, waiting_tasks)[2], "Ana", "Fil", "Gus")
    expect(phone.locator("#known")).to_contain_text("You bind Fil and Gus in love.")
    expect(phone.locator("#hand-known")).to_be_hidden()


def test_the_little_girl_peeks_and_learns_what_came_of_it(server, game, phone):
    play_until(server, game, asks("wolves"))
    visit(phone, phone_urls(server, game)[3])
    tap_when_asked(phone, server.read(game, waiting_tasks)[3])
    play_until(server, game, asks("gypsy"))
    expect(phone.locator("h1")).to_contain_text("The Gypsy")
    caught = server.read(game, lambda state: state.peeks.seen[3, 1].caught)
    assert ("have caught you" if caught else "at least one is a wolf") in held(phone, "known")


def test_at_night_every_card_has_the_same_layout_and_colours(server, game, phone):
    """All but the words of the prompt, and the mark on the player's own seat."""
    urls = phone_urls(server, game)
    for call, players in (("cupid", (2, 5)), ("wolves", (0, 3, 5)), ("gypsy", (4, 5))):
        play_until(server, game, asks(call))
        seen = []
        for player in players:
            visit(phone, urls[player])
            seen.append(phone.evaluate(LOOKS))
        assert all(look == seen[0] for look in seen)


def test_a_majority_pauses_the_game_and_lets_it_go_on(server, game, phone):
    visit(phone, phone_urls(server, game)[0])
    server.act(game, lambda state: [pacing.want_pause(state, player, True) for player in (1, 2, 3, 4)])
    expect(phone.locator("#tally")).to_have_text("Waiting for 9 players · For a pause: 4 of the 5 needed")
    phone.click("#want-pause")
    expect(phone.locator("#headline")).to_have_text("The game is paused.")
    phone.click('#want-pause[aria-pressed="true"]')
    expect(phone.locator("#answer button")).to_have_text("I have seen my card")


def test_the_dead_guess_at_the_wolves(server, game, phone):
    play_until(server, game, asks("debate"))
    chairs = server.read(game, lambda state: state.game.public_view().villages[0].seats)
    dead, living = next(s for s in chairs if not s.alive), [s for s in chairs if s.alive][:2]
    visit(phone, phone_urls(server, game)[dead.id])
    phone.check("#tab-guess")
    for seat in living:
        phone.check(f"#suspect-{seat.id}")
    phone.click("#save-guesses")
    expect(phone.locator("#guesses h2")).to_have_text(f"You suspect {living[0].name} and {living[1].name}.")
    phone.reload()
    expect(phone.locator("#suspects :checked")).to_have_count(2)


@pytest.mark.parametrize("device_kind", ["voice", "phone"])
def test_each_line_is_said_once_in_the_pages_language(server, game, chromium, device_kind):
    with device(chromium, language="fr") as page:
        page.add_init_script(RECORD_SPEECH)
        if device_kind == "phone":
            visit(page, phone_urls(server, game)[5])
            page.click('[data-open="menu"]')
        else:
            visit(page, f"{server.public_url(game)}/voice")
        page.check("#voice")
        for moment, last in (("cupid", "Cupidon"), ("wolves", "Loups"), ("debate", "soupçonnez")):
            play_until(server, game, asks(moment))
            expect(page.locator("[data-line]").last).to_contain_text(last)
            page.evaluate("dispatchEvent(new Event('online'))")  # connects again, and is sent everything
        languages, lines = zip(*page.evaluate("spoken"), strict=True)

    assert set(languages) == {"fr"}
    assert len(set(lines)) == len(lines)
    order = [
        "Bienvenue",
        "Cupidon se réveille",
        "Cupidon se rendort",
        "Tous les Loups",
        "Le jour se lève",
        "Qui soupçonnez",
    ]
    said_at = [next(at for at, line in enumerate(lines) if line.startswith(start)) for start in order]
    assert said_at == sorted(said_at)


def test_a_browser_with_no_voice_shows_captions(server, game, phone):
    phone.add_init_script("Object.defineProperty(window, 'speechSynthesis', { value: undefined })")
    visit(phone, f"{server.public_url(game)}/voice")
    play_until(server, game, asks("cupid"))
    expect(phone.get_by_text("Cupid wakes and draws his bow.")).to_be_visible()
    expect(phone.locator("#no-voice")).to_be_visible()


def test_a_first_page_is_under_100_kb_on_the_wire(server, phone):
    """With an empty cache, in a game of fifty, and counting the headers and the first update."""
    game, received = server.new_game(dealt(50, gm=False, chat=True)), []
    network = phone.context.new_cdp_session(phone)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: received.append(event["encodedDataLength"]))
    network.on("Network.webSocketFrameReceived", lambda e: received.append(len(e["response"]["payloadData"])))

    def seat(state):
        asking = devices.claim(state, 0)
        devices.approve(state, asking)
        return asking

    visit(phone, server.player_url(game, server.act(game, seat)))
    held(phone, "card")
    phone.wait_for_load_state("networkidle")
    assert len(received) > 10
    assert sum(received) < 100_000


def test_a_wolf_who_has_voted_looks_like_a_dreamer_who_has(server, game, phone):
    play_until(server, game, asks("wolves"))
    seen = []
    for player in (0, 5):
        visit(phone, phone_urls(server, game)[player])
        tap_when_asked(phone, server.read(game, waiting_tasks)[player], "Gus")
        expect(phone.locator("#answer")).to_contain_text("Everyone holds" if player else "Ana → Gus")
        expect(phone.locator("#ring :checked")).to_have_count(0)
        phone.mouse.move(0, 0)
        seen.append(phone.evaluate(LOOKS))
    assert seen[0] == seen[1]


def test_a_power_left_unconfirmed_does_not_cover_the_vote(server, phone):
    setup = table("werewolf:barber" + " villager:farm" * 4, captain="none")
    game = server.new_game(seated(setup, phones=True, phone_days=True))
    play_until(server, game, asks("debate"))
    visit(phone, phone_urls(server, game)[0])
    phone.click("#answer button")
    expect(phone.locator("#confirm")).to_be_visible()
    server.act(game, lambda state: timeline.play(state, Reply(0, state.game.token(0), None)))
    expect(phone.locator("#headline")).to_have_text("Against whom do you vote?")
    expect(phone.locator("#confirm")).to_be_hidden()


def test_no_name_is_broken_across_lines_on_the_way_in(server, phone):
    game = server.new_game(dealt(50, phones=True))
    phone.goto(f"{server.public_url(game)}/join")
    assert len(set(phone.locator(".names button").evaluate_all("all => all.map(e => e.offsetHeight)"))) == 1


def test_the_village_screen_and_the_voice_keep_their_screens_on(server, game, phone):
    phone.add_init_script(RECORD_LOCKS)
    visit(phone, server.public_url(game))
    assert phone.evaluate("locks") == 1
    visit(phone, phone_urls(server, game)[0])
    assert phone.evaluate("locks") == 0
    phone.click('[data-open="menu"]')
    phone.check("#voice")
    assert phone.evaluate("locks") == 1
    phone.uncheck("#voice")
    assert phone.evaluate("locks") == 0


def test_a_dream_has_the_hint_and_the_buttons_of_a_kill(server, game, phone):
    play_until(server, game, asks("wolves"))
    for player in (0, 5):
        phone.goto(phone_urls(server, game)[player])
        expect(phone.locator("#answer :is(.hint, button)")).to_have_text(
            ["Tap a name, then confirm.", "Pass", "Confirm"]
        )
