import json
import re

from meneur.evening.draft import dealing, rehearsal
from meneur.evening.draft.draft import Draft
from meneur.evening.views import HouseRules, Roster
from meneur.hosting.saved import Saved
from meneur.web.links import public_link
from meneur.web.site import LOCAL_ORGANISER
from tests.support.endings import played
from tests.support.scenes import dealt
from tests.support.server import running_server
from tests.support.staging import stop


def games(server):
    return {game.id for game in server.wait_for(server.site.evenings.games(LOCAL_ORGANISER))}


def test_the_first_page_credits_the_authors_and_opens_no_desk(server, http):
    text = http.get(server.url).text
    assert "Philippe des Pallières and Hervé Marly" in text
    assert "/o/" not in text
    assert http.post(f"{server.url}/desks").status_code == 403


def test_the_first_page_takes_a_join_code(server, http):
    game = server.new_game(dealt(8))
    code = server.site.keyring.code(server.look(game, public_link))
    action, field = re.search(r'action="([^"]+)".*?name="(\w+)"', http.get(server.url).text, re.S).groups()
    arrived = http.post(server.url + action, data={field: code.lower()}, follow_redirects=True)
    assert str(arrived.url) == f"{server.public_url(game)}/join"


def test_on_a_public_server_each_desk_has_only_its_own_games(tmp_path, http):
    with running_server(tmp_path / "games.db", public=True) as server:
        mine, yours = (server.url + http.post(f"{server.url}/desks").headers["location"] for _ in range(2))
        game = http.post(f"{mine}/games").headers["location"].split("/")[-2]
        assert game not in http.get(yours).text
        for page in ("", "/rules", "/record", "/print/state", "/results"):
            assert http.get(f"{yours}/games/{game}{page}").status_code == 403
        assert http.post(f"{yours}/games/{game}/erase").status_code == 403
        http.post(f"{yours}/erase")
        assert game in http.get(mine).text


def test_a_new_game_opens_on_its_set_up(server, http):
    setup = http.post(f"{server.organiser_url()}/games").headers["location"]
    assert http.get(server.url + setup.removesuffix("/setup")).headers["location"] == setup


def test_a_rehearsal_has_one_of_two_sizes(server, http):
    before = games(server)
    refused = http.post(f"{server.organiser_url()}/rehearsals", data={"players": 13})
    assert (refused.status_code, games(server)) == (422, before)
    assert "12 or 50" in refused.text


def test_an_imported_record_is_another_game_with_the_same_end(server, http):
    game = server.new_game(played(dealt(12)))
    download = http.get(f"{server.organiser_url(game)}/record")
    assert download.headers["content-disposition"].endswith('.json"')
    assert game not in download.text
    sent = http.post(f"{server.organiser_url()}/import", files={"record": download.content})
    copy = sent.headers["location"].split("/")[-1]
    assert copy != game
    assert server.read(copy, lambda e: e.game.reveal()) == server.read(game, lambda e: e.game.reveal())
    assert http.get(f"{server.organiser_url(copy)}/results").status_code == 200


def test_a_bad_record_is_explained_and_nothing_is_kept(server, http):
    record = http.get(f"{server.organiser_url(server.new_game(dealt(12)))}/record").json()
    before = games(server)
    for change, words in [({"format": 99}, "later version"), ({"setup": 1}, "the fault is in setup")]:
        sent = http.post(f"{server.organiser_url()}/import", files={"record": json.dumps(record | change)})
        assert (sent.status_code, words in sent.text) == (422, True)
    assert http.post(f"{server.organiser_url()}/import", data={"record": "text"}).status_code == 422
    assert games(server) == before


def test_a_replaced_link_opens_nothing_and_the_new_one_has_the_games(server, http):
    game, old = server.new_game(dealt(12)), server.organiser_url()
    new = server.url + http.post(f"{old}/reissue").headers["location"]
    pages = ("", f"/games/{game}", f"/games/{game}/print/cards")
    assert {http.get(old + page).status_code for page in pages} == {403}
    assert game in http.get(new).text


def test_erasing_everything_leaves_no_name_on_disk(tmp_path, http):
    draft = Draft().with_names(["Zéphyrine", "Ana", "Ben", "Dan", "Eva", "Fil"])

    def on_disk():
        return any("Zéphyrine".encode() in file.read_bytes() for file in tmp_path.iterdir())

    with running_server(tmp_path / "games.db") as server:
        server.new_game(lambda state: dealing.redraft(state, draft))
        for form in (Roster, HouseRules):
            server.wait_for(Saved(server.site.evenings.store, LOCAL_ORGANISER, form).keep("Zéphyrine", draft))
        assert on_disk()
        http.post(f"{server.organiser_url()}/erase")
        assert (games(server), on_disk()) == (set(), False)


def test_a_rehearsal_is_followed_by_another_and_not_by_a_set_up(server, http):
    game = server.new_game(lambda state: rehearsal.rehearse(state, 50))
    server.act(game, stop)
    before = games(server)
    reply = http.post(f"{server.organiser_url(game)}/again")
    (sequel,) = games(server) - before
    assert server.url + reply.headers["location"] == server.gm_url(sequel, 1)
    assert server.read(sequel, lambda state: state.options.bot_villages) == (0, 2)


def test_a_wrong_link_can_be_explained_in_the_other_language(server, http):
    assert 'href="?lang=fr"' in http.get(f"{server.url}/o/nonsense?lang=en").text
    assert "?lang=" not in http.post(f"{server.url}/o/nonsense/games").text  # it would not be sent again
