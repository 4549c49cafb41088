"""Joining, coming back and moving on, as a browser with no script does it."""

import re

import httpx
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


def holders(page):
    """Whose phone the page says that this is, with the way to each one's own page."""
    return {name: path for path, name in re.findall(r'href="(/p/[^"]+)">Continue: I am ([^<]+)<', page.text)}


def names(server, game):
    return server.read(game, lambda state: state.draft.names)


def test_scanning_again_asks_whose_phone_it_is_and_gives_the_same_seat(server, http):
    game = lobby(server)
    door = f"{server.public_url(game)}/join"
    own = http.post(door, data={"listed": "Cloé"}).url
    assert holders(http.post(door, data={"name": "Someone else"})) == {"Cloé": own.path}
    server.act(game, dealing.deal_cards)
    asked = http.get(door)
    assert "This phone is Cloé’s" in asked.text
    assert CARD not in asked.text
    again = http.get(holders(asked)["Cloé"])
    assert again.url == own == phone_urls(server, game)[server.read(game, _id_of_cloe)]
    assert CARD in again.text
    assert only_phone(server, game)


def _id_of_cloe(state):
    return next(player for player, name in state.names.items() if name == "Cloé")


def test_a_seat_in_one_game_is_none_in_another(server, http):
    http.post(f"{server.public_url(lobby(server))}/join", data={"listed": "Ana"})
    door = f"{server.public_url(lobby(server))}/join"
    assert "Who are you?" in http.get(door).text


def test_a_borrower_asks_for_his_own_seat_and_the_lender_keeps_hers(server, http):
    game = server.new_game(dealt(8, phones=True))
    own, door = http.get(phone_urls(server, game)[2]).url, f"{server.public_url(game)}/join"
    assert f'action="{httpx.URL(door).path}?other"' in http.get(f"{door}?other").text
    borrowed = http.post(f"{door}?other", data={"player": 3})
    assert CARD not in borrowed.text
    assert holders(http.get(door)) == {"Cloé": own.path, "Dan": borrowed.url.path}


def test_the_cookie_of_the_release_still_leads_to_the_seat(server, http):
    game = server.new_game(dealt(8, phones=True))
    own = httpx.URL(phone_urls(server, game)[2]).path
    http.cookies.set("phone", own.removeprefix("/p/"))
    assert holders(http.get(f"{server.public_url(game)}/join")) == {"Cloé": own}


def test_each_request_has_a_code_that_its_phone_and_its_approvers_see(server, http):
    game = server.new_game(dealt(8))
    pages = [http.post(f"{server.public_url(game)}/join?other", data={"player": 2}) for _ in range(2)]
    codes = [re.search(r'id="request-code">(\d{3})<', page.text)[1] for page in pages]
    assert codes[0] != codes[1]
    for approver in (f"{server.gm_url(game)}/phones", server.organiser_url(game)):
        assert re.findall(r'<b class="code">(\d+)<', http.get(approver).text) == codes


@pytest.mark.parametrize("form", [{"listed": "Ana"}, {"name": "ana "}])
def test_a_taken_name_asks_whether_he_is_the_same_or_a_namesake(server, http, form):
    game = lobby(server)
    server.act(game, lambda state: devices.enter_lobby(state, "Ana"))
    door = f"{server.public_url(game)}/join"
    assert "Ana has already joined" in http.post(door, data=form).text
    assert len(names(server, game)) == 8
    assert "You are in, Ana 2." in http.post(door, data={"namesake": "Ana"}).text


def test_a_typo_that_is_typed_again_after_going_back_can_be_corrected(server, http):
    game = lobby(server, ["Ben"])
    door = f"{server.public_url(game)}/join"
    own = http.post(door, data={"name": "Anna"}).url
    assert f'action="{own.path}/claim"' in http.post(door, data={"name": "Ana"}).text
    assert "You are in, Ana." in http.post(f"{own}/claim", data={"name": "Ana"}).text
    assert names(server, game) == ("Ben", "Ana")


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
    assert list(holders(http.get(door))) == ["Ana"]
    server.act(game, lambda state: devices.vacate(state, 0))
    assert http.get(own).status_code == 403
    assert holders(http.get(door)) == {}


def test_a_closed_tab_and_an_old_qr_code_both_lead_to_the_next_game(server, http):
    game = server.new_game(seated(table("werewolf seer villager villager villager"), phones=True))
    own, screen = phone_urls(server, game)[1], server.public_url(game)
    http.get(own)
    server.act(game, stop)
    sequel = server.wait_for(server.site.play_again(LOCAL_ORGANISER, game))

    scanned = http.get(holders(http.get(f"{server.public_url(sequel)}/join"))["Ben"])
    assert "You are in, Ben." in scanned.text
    assert scanned.url == http.get(own).url != own
    assert holders(http.get(f"{screen}/join")) == {"Ben": scanned.url.path}
    assert http.get(screen).url == server.public_url(sequel)

    server.wait_for(server.site.reissue(LOCAL_ORGANISER, sequel, None))
    assert http.get(screen).url == screen


def test_there_is_no_voice_where_there_is_a_gm(server, http):
    assert http.get(f"{server.public_url(server.new_game(dealt(8)))}/voice").status_code == 409
