import re

import pytest

from meneur.evening import Evening
from meneur.evening.draft import dealing
from meneur.evening.draft.draft import Draft
from meneur.evening.table import devices
from meneur.web.presenters.overview import SILENT_AFTER
from tests.support.endings import played
from tests.support.scenes import dealt, seated, table

SCRIPT = {"Accept": "application/json"}


def test_it_says_whether_each_console_is_in_touch(server, http):
    game = server.new_game(dealt(50))
    now = server.clock()
    server.site.contacts.update({(game, 0): now + 3600, (game, 1): now - SILENT_AFTER - 1})
    text = http.get(server.organiser_url(game)).text
    assert re.findall("is in touch|silent for|not been opened", text) == [
        "is in touch",
        "silent for",
        "not been opened",
    ]


def test_it_names_who_is_on_the_road(server, http):
    def leaving(state):
        return [seat.name for v in state.game.public_view().villages for seat in v.seats if seat.leaving]

    game = server.new_game(played(dealt(50), leaving))
    road = http.get(server.organiser_url(game)).text.partition('id="travellers"')[2]
    assert re.findall(r"<span>(\S+) <small>leaving", road) == server.read(game, leaving) != []


@pytest.mark.secrecy
@pytest.mark.parametrize("page", ["", "/rules", "/print/rules"])
def test_a_host_sees_the_same_whoever_holds_which_card(server, http, page):
    def seen(cards):
        game = server.new_game(seated(table(cards), gm=False, patience_seconds=0))
        text = http.get(server.organiser_url(game) + page).raise_for_status().text
        drawn = r'<div class="qr".*?</div>|/s/[\w-]+|data-(part|since)="[^"]*"|join-code">\w+'
        return re.sub(drawn, "", text, flags=re.S).replace(game, "")

    assert seen("werewolf seer witch villager villager") == seen("villager witch villager seer werewolf")


@pytest.mark.parametrize("page", ["/print/cards", "/print/state", "/record", "/scenario", "/results"])
def test_a_host_is_refused_whatever_holds_a_card(server, http, page):
    game = server.new_game(dealt(8, phones=True, gm=False))
    assert http.get(server.organiser_url(game) + page).status_code == 409


def test_a_host_gets_no_link_to_a_console_or_a_seat(server, http):
    game = server.new_game(dealt(8, phones=True, gm=False))
    url, phone = server.organiser_url(game), server.read(game, lambda state: next(iter(state.devices.phones)))
    assert not re.search("/[gp]/", http.get(url).text)
    assert http.get(f"{url}/phones/{phone}").status_code == 409
    assert http.post(f"{url}/seats/0/link").status_code == 409


def test_a_host_approves_a_claim_and_fills_the_rest_with_bots(server, http):
    game = server.new_game(dealt(8, gm=False))
    url, phone = server.organiser_url(game), server.act(game, lambda state: devices.claim(state, 2))
    assert f"/phones/{phone}/approve" in http.get(url).text
    http.post(f"{url}/phones/{phone}/approve")
    http.post(f"{url}/bots")
    assert server.read(game, lambda e: (devices.player_of(e, phone), e.devices.bots)) == (
        2,
        {0, 1, 3, 4, 5, 6, 7},
    )


def test_a_new_personal_link_replaces_the_old_one(server, http):
    game = server.new_game(dealt(8, phones=True))
    old = server.player_url(game, server.read(game, lambda state: devices.seated_phones(state)[0].id))
    text = http.post(f"{server.organiser_url(game)}/seats/0/link", follow_redirects=True).text
    new = re.search(r'value="(http[^"]+/p/[^"]+)"', text)[1]
    assert [http.get(f"{link}/rules").status_code for link in (old, new)] == [403, 200]


def test_how_the_table_plays_can_change_but_not_who_runs_it(server, http):
    game = server.new_game(dealt(8, gm=False, chat=True))
    url = f"{server.organiser_url(game)}/options"
    http.post(url, data={"gm": "on", "debate_seconds": 60, "silence": "lot"})
    for wrong in ({"debate_seconds": 99_999}, {"call_seconds": "soon"}, {"silence": "shout"}):
        assert http.post(url, data=wrong).status_code == 422
    options = server.read(game, lambda state: state.options)
    assert (options.gm, options.chat, options.debate_seconds, options.silence) == (False, False, 60, "lot")


@pytest.mark.parametrize(
    ("action", "form"),
    [
        ("again", {}),
        ("rewind", {"token": "7"}),
        ("reissue", {"holder": "gm5"}),
        ("villages/4/hurry", {}),
        ("villages/0/hurry", {}),
        ("phones/nobody/approve", {}),
        ("seats/99/bot", {"plays": 1}),
    ],
)
def test_an_action_that_does_not_apply_changes_nothing(server, http, action, form):
    game = server.new_game(dealt(8))
    before = server.look(game, Evening.facts)
    assert http.post(f"{server.organiser_url(game)}/{action}", data=form, headers=SCRIPT).status_code == 409
    assert server.look(game, Evening.facts) == before


def test_seats_are_listed_by_village(server, http):
    game = server.new_game(dealt(50))
    tables = server.read(game, lambda state: state.dealt.villages)
    text = http.get(server.organiser_url(game)).text.partition('id="seats"')[2].partition("</details>")[0]
    groups = [re.findall(r'(?:^|"grow">)([^<]+?) ?<', group) for group in text.split('"eyebrow">')[1:]]
    assert [(village, set(names)) for village, *names in groups] == [
        (each.name, {seat.name for seat in each.seats}) for each in tables
    ]


def test_seats_are_in_alphabetical_order_whatever_their_accents(server, http):
    def deal(state):
        dealing.redraft(state, Draft().with_names(["Zoé", "Élise", "ben", "Félix", "Ana", "Dan"]))
        dealing.deal_cards(state)

    text = http.get(server.organiser_url(server.new_game(deal))).text
    assert re.findall(r'"grow">(\w+) <small>', text) == ["Ana", "ben", "Dan", "Élise", "Félix", "Zoé"]
