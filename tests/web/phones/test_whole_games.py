"""Games played by tapping on phones, in Chromium."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from meneur.evening.draft import dealing
from meneur.evening.draft.draft import Draft
from meneur.evening.options import Options
from meneur.evening.table import ballots, bot_seats, devices
from tests.support.pages import PROJECTOR, device
from tests.support.phones import held, phone_urls, play_until, tap_when_asked, waiting_tasks
from tests.support.scenes import NAMES, seated, table

pytestmark = pytest.mark.phones

NO_GM = {"gm": False, "call_seconds": 0, "patience_seconds": 0}


def is_over(state):
    return state.stage == "over"


def test_eight_phones_join_and_play_a_game_with_no_gm_to_its_end(server, chromium):
    draft = Draft(options=Options(**NO_GM))
    game = server.new_game(lambda state: dealing.redraft(state, draft))
    with ExitStack() as devices:
        phones = [devices.enter_context(device(chromium, language=code)) for code in ("en", "fr") * 4]
        for name, phone in zip(NAMES, phones, strict=False):
            phone.goto(f"{server.public_url(game)}/join")
            phone.fill("[name=name]", name)
            phone.click(".primary")
            phone.wait_for_selector('[data-state="lobby"]')
        cards = "werewolf seer witch werewolf villager villager villager villager"
        server.act(game, lambda state: dealing.seat(state, table(cards, captain="none")))
        phones[0].wait_for_selector("#answer")
        assert "Werewolf" in held(phones[0], "card")
        expect(phones[0].locator(".card-title")).to_be_hidden()

        # The seer finds Ana, the witch poisons her, and the village hangs Dan.
        choices = {"seer": "Ana", "wolves": "Hana", "heal": "Hana", "poison": "Ana", "hanging": "Dan"}
        while not server.read(game, is_over):
            for player in range(8):
                if task := server.read(game, waiting_tasks).get(player):
                    choice = choices.get(task.question.kind)
                    is_hanged = choice == NAMES[player]
                    tap_when_asked(phones[player], task, *[choice] if choice and not is_hanged else [])

        expect(phones[2].locator("#headline")).to_have_text("You have won!")
        expect(phones[0].locator("#headline")).to_have_text("The village wins")
        assert "Loup-Garou" in held(phones[1], "known")
        phones[2].click("text=See the results")
        phones[2].wait_for_url("**/results")


def test_one_person_with_one_phone_plays_a_whole_game_against_bots(server, chromium):
    def alone(state):
        dealing.redraft(state, Draft(options=Options(**NO_GM)).with_names(NAMES[:6]))
        devices.enter_lobby(state, "Ana")
        dealing.seat(state, table("werewolf seer villager villager villager villager"))
        devices.fill_with_bots(state)

    game = server.new_game(alone)
    with device(chromium) as phone:
        phone.goto(phone_urls(server, game)[0])
        while not server.read(game, is_over):
            if task := server.read(game, waiting_tasks).get(0):
                tap_when_asked(phone, task)
            else:
                server.skip(game, 5)
        expect(phone.get_by_text("See the results")).to_be_visible()
        phone.check("#tab-chat")
        expect(phone.locator("#log-village bdi").first).to_be_visible()
        expect(phone.locator("#say-village")).to_be_hidden()


def test_an_exiles_phone_tells_him_where_to_go_and_follows_him(server, chromium):
    village = "werewolf:farm villager:farm villager:bailiff" + " villager" * 7
    game = server.new_game(
        seated(table(village, village, rules="multivillage"), phones=True, phone_days=True)
    )
    play_until(server, game, lambda state: state.game.question(0).kind == "captain_exile")
    question = server.read(game, lambda state: state.game.question(0))
    [mayor], exile, urls = question.deciders, question.players[-1], phone_urls(server, game)

    with device(chromium) as mayors, device(chromium) as exiles, device(chromium, size=PROJECTOR) as wall:
        mayors.goto(urls[mayor])
        exiles.goto(urls[exile])
        wall.goto(f"{server.public_url(game)}?village=1")
        expect(exiles.locator("h1")).to_contain_text("Amont")
        tap_when_asked(mayors, server.read(game, waiting_tasks)[mayor], NAMES[exile])
        play_until(server, game, lambda state: state.game.question(0).kind == "ready")
        expect(exiles.locator("#headline")).to_have_text("You leave with this evening’s convoy.")

        play_until(server, game, lambda state: state.game.player_view(exile).village == 1)
        expect(exiles.locator("#headline")).to_have_text("Go to Bourg.")
        expect(exiles.locator("h1")).to_contain_text("Bourg")
        bourg = server.read(game, lambda state: state.game.public_view().villages[1])
        expect(exiles.locator("#ring .seat-name")).to_have_text([seat.name for seat in bourg.seats])
        expect(exiles.locator(".is-me .seat-name")).to_have_text(NAMES[exile])
        expect(wall.locator(".journeys")).to_contain_text(f"{NAMES[exile]} Amont → Bourg")

        play_until(server, game, is_over)
        expect(exiles.get_by_text("See the results")).to_be_visible()


def test_a_phone_that_is_offline_all_night_catches_up_and_votes(server, chromium):
    setup = table("werewolf" + " villager" * 7, captain="none")
    game = server.new_game(seated(setup, phones=True, phone_days=True))
    with device(chromium) as phone:
        phone.goto(phone_urls(server, game)[0])
        phone.wait_for_selector('[data-online="true"]')
        server.act(game, lambda state: bot_seats.play_step(state, 0))
        play_until(server, game, lambda state: state.game.progress()[0].hour == "night")
        expect(phone.locator("#headline")).to_have_text("Lay your phone face down.")

        phone.context.set_offline(True)
        expect(phone.locator("#offline")).to_be_visible()
        play_until(server, game, lambda state: state.game.question(0).kind == "hanging")
        assert "Werewolf" in held(phone, "card")
        expect(phone.locator("h1")).to_contain_text("Night 1")

        phone.context.set_offline(False)
        expect(phone.locator("h1")).to_contain_text("Day 1")
        expect(phone.locator("#offline")).to_be_hidden()
        expect(phone.locator(".seat.is-dead")).to_have_count(1)
        tap_when_asked(phone, server.read(game, waiting_tasks)[0])
        assert list(server.read(game, lambda state: ballots.cast_so_far(state, 0))) == [0]
