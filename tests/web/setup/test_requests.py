"""The set-up's routes, with no browser."""

import io
import re

import httpx
import openpyxl
import pytest

from meneur.engine.catalogue import CARDS
from meneur.evening.draft import dealing, deck
from tests.support.scenes import NAMES

TWELVE = NAMES[:12]
STEPS = ("", "/deck", "/seating", "/rules")


@pytest.fixture(scope="module")
def client():
    with httpx.Client(headers={"Accept": "application/json"}, trust_env=False, timeout=300) as client:
        yield client


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [("Prénom", "Classe"), *((name, "3B") for name in TWELVE)]:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "\r\n".join(TWELVE).encode("utf-16"),
        "\n".join(["Prénom;Âge", *(f"{n};20" for n in TWELVE)]).encode("cp1252"),
        workbook(),
    ],
    ids=["text", "csv", "xlsx"],
)
def test_an_uploaded_file_gives_its_names(client, drafted, content):
    game = drafted()
    assert client.post(f"{game.url}/names", files={"file": ("list", content)}).status_code == 204
    assert game.draft.names == tuple(TWELVE)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"%PDF-1.7\n\x00\x01", "format"), (workbook()[:900], "damaged")],
    ids=["empty", "pdf", "cut"],
)
def test_a_file_that_cannot_be_read_says_why(client, drafted, content, cause):
    reply = client.post(f"{drafted().url}/names", files={"file": ("list", content)})
    assert (reply.status_code, reply.json()["error"]) == (422, f"roster.error.{cause}")


@pytest.mark.parametrize(
    ("path", "fields", "cause"),
    [
        ("names", {"names": " "}, "empty"),
        ("names/bots", {"players": "9999"}, "too_many_players"),
        ("names/bots", {"players": "many"}, "malformed"),
        ("names/rename", {"player": "Ben", "name": "Ana"}, "name_taken"),
        ("deck/table", {"villages": "0"}, "villages"),
        ("deck/table", {"villages": "7"}, "villages"),
        ("deck/table", {"deck": "heavy"}, "unknown_deck"),
        ("deck/table", {"deck": "full", "rules": "chess"}, "rules"),
        ("deck/table", {}, "choose"),
        ("deck/0/cards", {"more": "dragon"}, "card"),
        ("deck/0/cards", {"fewer": "witch"}, "card_absent"),
        ("deck/4/cards", {"more": "witch"}, "no_such_village"),
        ("deck/0/buildings", {"more": "castle"}, "building"),
        ("deck/0/club-card", {"name": "Shaman", "side": "both"}, "side"),
        ("seating/swap", {"player": ["Ana", "Nobody"]}, "not_listed"),
        ("seating/shuffle", {"village": "2"}, "no_such_village"),
        ("rules/settings", {"ties": "duel"}, "malformed"),
        ("rules/options", {"rehearsal": "true"}, "malformed"),
        ("saved/names", {"name": ""}, "no_name"),
        ("saved/rules/use", {"name": "Never saved"}, "not_saved"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(client, drafted, path, fields, cause):
    game = drafted(TWELVE)
    before = game.draft
    reply = client.post(f"{game.url}/{path}", data=fields)
    assert reply.status_code in (409, 422)
    assert reply.json()["error"].endswith(f".{cause}")
    assert game.draft == before


def test_a_second_deal_deals_nothing_and_the_set_up_is_closed(client, server, drafted):
    game = drafted(TWELVE)
    tables = []
    for _ in range(2):
        assert client.post(f"{game.url}/deal").status_code == 204
        tables.append(server.read(game.id, lambda state: state.dealt))
    assert tables[0] == tables[1] is not None
    for step in (*STEPS, "/deck/0"):
        assert server.url + client.get(game.url + step).headers["location"] == server.organiser_url(game.id)
    for late in (client.get(f"{game.url}/odds"), client.post(f"{game.url}/names", data={"names": "Zoé"})):
        assert late.json()["error"] == "evening.error.already_dealt"


def test_later_steps_wait_for_enough_names(client, server, drafted):
    game = drafted(NAMES[:2])
    assert {server.url + client.get(game.url + step).headers["location"] for step in STEPS[1:]} == {game.url}


def test_with_no_gm_the_app_deals(client, drafted):
    game = drafted(TWELVE)
    for fields in ({"physical_cards": "true"}, {"gm": "false"}):
        client.post(f"{game.url}/rules/options", data=fields).raise_for_status()
    assert (game.draft.options.gm, game.draft.options.physical_cards) == (False, False)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_classic_game_shows_nothing_of_multivillage_whatever_its_cards(client, server, drafted, language):
    game, shown = drafted(NAMES[:18]), ""
    usual, cards = game.draft, [card for card in CARDS if card != "villager"]
    for some in (cards[:11], cards[11:22], cards[22:]):
        draft = deck.with_building(usual, 0, "farm", more=True)
        for card in some:
            draft = deck.with_card(draft, 0, card, more=True)
        server.act(game.id, lambda state, draft=draft: dealing.redraft(state, draft))
        pages = [client.get(game.url + step, params={"lang": language}).raise_for_status() for step in STEPS]
        shown += "".join(re.sub(r"<[^>]*>", " ", page.text) for page in pages)
    assert re.findall(r".{0,30}(?:multivillage|villages|exil|convo[iy]).{0,30}", shown.lower()) == []


@pytest.mark.parametrize(
    ("step", "path", "fields"),
    [
        ("deck", "0/size", {"more": "seat"}),
        ("deck", "0/cards", {"fewer": "seer"}),
        ("deck", "0/buildings", {"more": "farm"}),
        ("seating", "swap", {"player": NAMES[:2]}),
    ],
)
def test_a_tap_that_is_sent_twice_counts_once(client, drafted, step, path, fields):
    game = drafted(NAMES[:50])
    before, page = game.draft, client.get(f"{game.url}/{step}").text
    (token,) = set(re.findall(rf'/{step}/{path}">\s*<input type="hidden" name="token" value="(\w+)"', page))
    assert client.post(f"{game.url}/{step}/{path}", data=fields | {"token": token}).status_code == 204
    once = game.draft
    again = client.post(f"{game.url}/{step}/{path}", data=fields | {"token": token})
    assert again.json()["error"] == "error.stale"
    assert game.draft == once != before


def test_a_clubs_card_that_found_no_place_is_said_to_be_out_of_play(client, drafted):
    game, warning = drafted(NAMES[:50]), "This card is not in play: Shaman. No plain villager is left"
    client.post(f"{game.url}/deck/0/club-card", data={"name": "Shaman", "side": "village"})
    assert warning in client.get(f"{game.url}/deck?lang=en").text
    client.post(f"{game.url}/deck/1/cards", data={"more": "club_1"}).raise_for_status()
    assert "not in play" not in client.get(f"{game.url}/deck?lang=en").text
