"""Games that the first release left in every stage, with their records. Never make these files again.

`stages/games.db.gz` is its database, and `stages/shown.json.gz` what each link was shown. Most games stand
in mid-vote, after something that the rules have since come to play otherwise: each is named after it.
Only the JSON API and the pages are used here, so that the code behind them is free to move.
"""

import gzip
import json
import time
from pathlib import Path
from random import Random

import pytest

from tests.support.api import any_answer, cut_down, organiser_api
from tests.support.server import running_server

FOLDER = Path(__file__).parent / "stages"
GAMES = json.loads(gzip.decompress((FOLDER / "shown.json.gz").read_bytes()))
VOTING = [name for name, game in GAMES.items() if game["next_ballot"]]
RECORDED = sorted(path.name.removesuffix(".record.json") for path in FOLDER.glob("*.record.json"))


@pytest.fixture
def desk(tmp_path):
    database = tmp_path / "games.db"
    database.write_bytes(gzip.decompress((FOLDER / "games.db.gz").read_bytes()))
    with running_server(database) as server, organiser_api(f"{server.url}/o/{GAMES['vote']['desk']}") as api:
        yield api


def view_then(game, link):
    return next(kept["reply"] for kept in game["shown"] if (kept["link"], kept["path"]) == (link, "/view"))


def test_the_desk_lists_every_game_in_its_stage(desk):
    listed = {game["id"]: game["summary"]["stage"] for game in desk.get("/games")}
    assert listed == {game["id"]: game["stage"] for game in GAMES.values()}
    assert set(listed.values()) == {"draft", "recording", "playing", "over"}
    assert (len(VOTING), len(RECORDED)) == (11, 11)


@pytest.mark.parametrize("name", GAMES)
def test_the_same_links_show_the_same_facts_ballots_and_tokens(desk, name):
    game = GAMES[name]
    for kept in game["shown"]:
        reply = desk.using(kept["link"]).get(kept["path"])
        assert cut_down(reply, kept["reply"]) == kept["reply"], (kept["link"], kept["path"])
    for page in game["pages"]:
        assert desk.http.get(page, follow_redirects=True).status_code == 200, page
    assert desk.using(None).post("/codes", code=game["code"])["link"] == game["public"]


def test_the_phone_that_a_substitution_removed_stays_out(desk):
    [link] = GAMES["substitution"]["revoked"]
    assert desk.using(link).send("GET", "/view").status_code == 403


@pytest.mark.parametrize("name", VOTING)
def test_a_vote_takes_its_next_ballot_and_the_game_plays_to_its_end(desk, name):
    game = GAMES[name]
    ballot = game["next_ballot"]
    desk.using(ballot["link"]).post("/phone/answer", **ballot["body"])

    before = view_then(game, game["public"])["squares"][ballot["village"]]["cast"]
    after = desk.using(game["public"]).get("/view")["squares"][ballot["village"]]["cast"]
    assert before
    assert after == {**before, str(ballot["player"]): ballot["body"]["answer"]}
    assert not any(desk.using(link).backstage()["resumed"] for link in game["gm"])
    play_to_the_end(desk, game, game["phones"])


@pytest.mark.parametrize("name", ["draft", "sequel"])
def test_a_draft_is_dealt_to_its_phones_and_played(desk, name):
    game = GAMES[name]
    desk.post(f"/games/{game['id']}/deal")
    assert [desk.using(link).get("/view")["phone"]["state"] for link in game["phones"]] == ["seated"] * 2
    play_to_the_end(desk, game)


def test_the_rest_of_the_physical_cards_are_recorded_and_played(desk):
    game = GAMES["recording"]
    gm = desk.using(game["gm"][0])
    recording = before = view_then(game, gm.link)["console"]["recording"]
    while recording["asking"]:
        free = next(seat for seat in recording["seats"] if str(seat) not in recording["cards"])
        gm.post("/console/cards", token=recording["token"], player=free)
        recording = gm.get("/view")["console"]["recording"]
    gm.post("/console/cards", token=recording["token"], action="confirm")

    secrets = gm.backstage()["secrets"]
    assert {player: secrets[player]["card"] for player in ("2", "4")} == before["cards"]
    play_to_the_end(desk, game)


@pytest.mark.parametrize("name", RECORDED)
def test_a_record_is_imported_where_it_stood(desk, name):
    game = GAMES[name]
    response = desk.upload("/records", (FOLDER / f"{name}.record.json").read_bytes())
    assert response.status_code == 201, response.text
    links = response.json()["organiser"]["links"]

    for old, new in zip(game["gm"], links["gm"], strict=True):
        then, now = standing(view_then(game, old)), standing(desk.using(new).get("/view"))
        assert cut_down(now, then) == then
    if game["stage"] == "over":
        results = next(kept["reply"] for kept in game["shown"] if kept["path"] == "/results")
        assert results["scores"]
        assert cut_down(desk.using(links["public"]).get("/results"), results) == results
    play_to_the_end(desk, links)


def standing(view):
    """What a record keeps of a GM's view: it holds no phone, and no ballot of the open vote."""
    backstage = view["console"]["backstage"]
    names = ("token", "step", "secrets", "potions", "cursed", "resumed")
    return {"villages": view["villages"], **{name: backstage[name] for name in names}}


def play_to_the_end(desk, links, phones=()):
    public, rng, deadline = desk.using(links["public"]), Random(0), time.monotonic() + 120
    while public.get("/view")["table"]["stage"] != "over":
        assert time.monotonic() < deadline, "the game is stuck"
        for link in links["gm"] or phones:
            (answer_as_gm if links["gm"] else answer_as_player)(desk.using(link), rng)
    assert public.get("/results")["secrets"]


def answer_as_gm(gm, rng):
    while (step := (seen := gm.backstage())["step"]) and step["shape"] != "wait":
        gm.post("/console/answer", token=seen["token"], answer=any_answer(step, rng), offers=[])


def answer_as_player(api, rng):
    phone = api.get("/view")["phone"]
    if (task := phone["task"]) and not task["done"]:
        answer = any_answer(task["question"], rng, phone["hand"]["player"])
        sent = api.send("POST", "/phone/answer", {"token": task["token"], "answer": answer})
        assert sent.is_success or sent.json()["error"] == "error.stale", sent.text
