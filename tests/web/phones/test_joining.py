"""Joining, coming back and moving on, as a browser with no script does it."""

import pytest

from meneur.evening.draft import dealing
from meneur.evening.draft.draft import Draft
from meneur.evening.options import Options
from meneur.evening.table import devices
from meneur.web.site import LOCAL_ORGANISER
from tests.support.phones import phone_urls
from tests.support.scenes import NAMES, dealt, seated, table
from tests.support.staging import stop

CARD = 'class="card-title"'


def lobby(server, names=NAMES[:8], **options):
    draft = Draft(options=Options(**options)).with_names(names)
    return server.new_game(lambda state: dealing.redraft(state, draft))


def code_of(server, game):
    return server.site.keyring.code(server.site.keyring.verify(server.public_url(game).rpartition("/")[2]))


def only_phone(server, game):
    [phone] = server.read(game, lambda state: list(state.devices.phones))
    return phone


def test_a_code_leads_to_the_names_however_it_is_typed(server, http):
    game = lobby(server)
    code, door = code_of(server, game), f"{server.public_url(game)}/join"
    assert http.get(f"/j/{code}").url == door
    assert http.post("/join", data={"code": f" {code[:3]}-{code[3:]} ".lower()}).url == door


def test_a_wrong_code_can_be_typed_again(http):
    page = http.post("/join", data={"code": "<b>"})
    assert page.status_code == 404
    assert "No game has this code." in page.text
    assert 'value="&lt;b&gt;"' in page.text


def test_scanning_again_gives_the_same_seat(server, http):
    game = lobby(server)
    door = f"{server.public_url(game)}/join"
    own = http.post(door, data={"listed": "Cloé"}).url
    assert http.post(door, data={"name": "Someone else"}).url == own
    server.act(game, dealing.deal_cards)
    again = http.get(door)
    assert again.url == own == phone_urls(server, game)[server.read(game, _id_of_cloe)]
    assert CARD in again.text
    assert only_phone(server, game)


def _id_of_cloe(state):
    return next(player for player, name in state.names.items() if name == "Cloé")


def test_a_seat_in_one_game_is_none_in_another(server, http):
    http.post(f"{server.public_url(lobby(server))}/join", data={"listed": "Ana"})
    door = f"{server.public_url(lobby(server))}/join"
    assert http.get(door).url == door


def test_a_taken_name_cannot_be_picked_but_a_namesake_can_type_it(server, http):
    game = lobby(server)
    server.act(game, lambda state: devices.enter_lobby(state, "Ana"))
    door = f"{server.public_url(game)}/join"
    assert "Another phone has just joined as Ana." in http.post(door, data={"listed": "Ana"}).text
    assert "/p/" in http.post(door, data={"name": "Ana"}).url.path
    assert len(server.read(game, devices.lobby_names)) == 2


@pytest.mark.parametrize("form", [{}, {"name": "  "}, {"player": "0"}])
def test_joining_with_no_name_asks_again(server, http, form):
    game = lobby(server)
    page = http.post(f"{server.public_url(game)}/join", data=form)
    assert (page.status_code, 'role="alert"' in page.text) == (409, True)
    assert server.read(game, lambda state: state.devices.phones) == {}


def test_a_name_typed_during_the_deal_leads_to_the_seats(server, http):
    page = http.post(f"{server.public_url(server.new_game(dealt(8)))}/join", data={"name": "Ana"})
    assert "dealt in the meantime" in page.text
    assert page.text.count('name="player"') == 8


def test_after_the_deal_a_phone_sees_no_card_until_it_is_approved(server, http):
    game = server.new_game(dealt(8))
    asking = http.post(f"{server.public_url(game)}/join", data={"player": 2})
    assert CARD not in asking.text
    phone = only_phone(server, game)

    server.act(game, lambda state: devices.dismiss(state, phone))
    assert "This phone has no seat." in http.get(asking.url).text
    assert CARD not in http.post(f"{asking.url}/claim", data={"player": 3}).text
    server.act(game, lambda state: devices.approve(state, phone))
    assert CARD in http.get(asking.url).text


def test_a_wrong_name_can_be_given_back_in_the_lobby(server, http):
    game = lobby(server)
    server.act(game, lambda state: devices.enter_lobby(state, "Dan"))
    page = http.post(f"{server.public_url(game)}/join", data={"listed": "Ana"})
    assert 'value="Ben"' in page.text
    assert "You are in, Ben." in http.post(f"{page.url}/claim", data={"listed": "Ben"}).text
    for name in ("Dan", "Nobody"):
        assert http.post(f"{page.url}/claim", data={"listed": name}).status_code == 409
    assert server.read(game, devices.lobby_names) == {"Ben", "Dan"}

    server.act(game, dealing.deal_cards)
    assert http.post(f"{page.url}/claim", data={"listed": "Ana"}).status_code == 409


def test_a_request_for_the_wrong_seat_can_be_changed(server, http):
    page = http.post(f"{server.public_url(server.new_game(dealt(8)))}/join", data={"player": 2})
    assert page.text.count('form="claim" name="player"') == 8
    assert "the seat of Dan." in http.post(f"{page.url}/claim", data={"player": 3}).text


def test_a_revoked_phone_is_asked_who_it_is_again(server, http):
    game = server.new_game(dealt(8, phones=True))
    own, door = phone_urls(server, game)[0], f"{server.public_url(game)}/join"
    http.get(own)
    assert http.get(door).url == own
    server.act(game, lambda state: devices.vacate(state, 0))
    assert http.get(own).status_code == 403
    assert http.get(door).url == door


def test_a_closed_tab_and_an_old_qr_code_both_lead_to_the_next_game(server, http):
    game = server.new_game(seated(table("werewolf seer villager villager villager"), phones=True))
    own, screen = phone_urls(server, game)[1], server.public_url(game)
    http.get(own)
    server.act(game, stop)
    sequel = server.wait_for(server.site.play_again(LOCAL_ORGANISER, game))

    scanned = http.get(f"{server.public_url(sequel)}/join")
    assert "You are in, Ben." in scanned.text
    assert scanned.url == http.get(own).url == http.get(f"{screen}/join").url != own
    assert http.get(screen).url == server.public_url(sequel)

    server.wait_for(server.site.reissue(sequel, "public"))
    assert http.get(screen).url == screen


def test_there_is_no_voice_where_there_is_a_gm(server, http):
    assert http.get(f"{server.public_url(server.new_game(dealt(8)))}/voice").status_code == 409
