"""Each action of the API, once."""

import pytest
from websockets import ConnectionClosed

from tests.support.api import laid_out
from tests.support.scenes import NAMES, lobby, table

SIX = laid_out(table("werewolf seer villager villager villager villager"))


def start(organiser, **body):
    game = organiser.post("/games", **({"table": SIX} | body))["organiser"]
    links = game["links"]
    consoles = [organiser.using(link) for link in links["gm"]]
    return f"/games/{game['overview']['id']}", organiser.using(links["public"]), *consoles


def until(gm, kind):
    while (seen := gm.backstage())["step"]["kind"] != kind:
        step = seen["step"]
        gm.post(
            "/console/answer", token=seen["token"], answer=None if step["may_pass"] else step["players"][-1]
        )
    return seen["token"]


def test_a_repeated_or_illegal_answer_is_refused_and_changes_nothing(organiser):
    _, _, gm = start(organiser)
    token = until(gm, "wolves")
    before = gm.get("/view")

    refusal = gm.send("POST", "/console/answer", {"token": token, "answer": 0})
    assert refusal.status_code == 409
    assert "Ana" in refusal.json()["message"]
    assert gm.get("/view") == before

    gm.post("/console/answer", token=token, answer=2)
    assert gm.refused("POST", "/console/answer", token=token, answer=3) == (409, "error.stale")
    assert gm.backstage()["forecast"] == {"2": "wolves"}


def test_undo_and_corrections(organiser):
    _, public, gm = start(organiser)
    gm.post(
        "/console/correction", token=gm.backstage()["token"], kind="arrive", text=" Gus ", option="hunter"
    )
    assert public.get("/view")["villages"][0]["seats"][-1]["name"] == "Gus"
    gm.post("/console/undo", token=gm.backstage()["token"])
    assert len(public.get("/view")["villages"][0]["seats"]) == 6


def test_an_unconfirmed_answer_never_ends_the_game(organiser):
    _, public, gm = start(organiser)
    token = until(gm, "hanging")
    before = public.get("/view")
    assert gm.refused("POST", "/console/answer", token=token, answer=0, confirmed=False) == (
        409,
        "error.would_end",
    )
    assert public.get("/view") == before


@pytest.mark.parametrize("votes", [{"votes": {"0": 2, "1": 2, "2": 0}}, {"totals": {"2": 3, "0": 1}}])
def test_a_vote_by_ballots_or_by_hands(organiser, votes):
    _, public, gm = start(organiser)
    gm.post("/console/answer", token=until(gm, "hanging"), answer=votes)
    assert not public.get("/view")["villages"][0]["seats"][2]["alive"]


def test_phones_and_the_gm_share_a_vote(organiser):
    _, public, gm = start(organiser, options={"phone_days": True})
    phone = gm.using(gm.post("/console/players/1/link")["link"])
    token = until(gm, "hanging")
    phone.post("/phone/answer", token=phone.get("/view")["phone"]["task"]["token"], answer=3)
    gm.post("/console/ballot", token=token, player=2, answer=3)
    assert gm.backstage()["missing"] == [0, 3, 4, 5]
    assert public.get("/view")["squares"][0]["totals"] == {"3": 2}

    gm.post("/console/close-vote", token=token)
    assert not public.get("/view")["villages"][0]["seats"][3]["alive"]


def test_a_claim_shows_nothing_until_it_is_approved(organiser):
    _, public, gm = start(organiser)
    phone = public.using(public.post("/join", player=1)["link"])
    assert phone.get("/view")["phone"]["hand"] is None

    (request,) = gm.get("/view")["console"]["devices"]
    gm.put(f"/console/phones/{request['id']}", approved=True)
    assert phone.get("/view")["phone"]["hand"]["card"] == "seer"

    gm.put(f"/console/phones/{request['id']}", approved=False)
    assert phone.refused("GET", "/view") == (403, "web.error.forbidden")


def test_physical_cards_are_recorded_and_the_last_inferred(organiser):
    _, _, gm = start(organiser, options={"physical_cards": True})
    for action, player in [("hold", 0), ("take_back", None), ("hold", 4), ("hold", 2), ("confirm", None)]:
        token = gm.get("/view")["console"]["recording"]["token"]
        gm.post("/console/cards", token=token, action=action, player=player)
    cards = [secrets["card"] for secrets in gm.backstage()["secrets"].values()]
    assert cards == ["villager", "villager", "seer", "villager", "werewolf", "villager"]


def test_stop_results_and_rewind(organiser):
    game, public, gm = start(organiser)
    assert public.refused("GET", "/results") == (409, "error.not_over")
    organiser.post(f"{game}/stop")
    assert public.get("/results")["secrets"]["0"]["card"] == "werewolf"

    overview = organiser.get(f"/view?game={game.removeprefix('/games/')}")["organiser"]["overview"]
    organiser.post(f"{game}/rewind", token=overview["rewind_token"])
    assert gm.backstage()["step"]["kind"] == "welcome"


def test_phones_follow_to_the_next_game(organiser):
    game, _, gm = start(organiser)
    phone = gm.using(gm.post("/console/players/1/link")["link"])
    assert organiser.refused("POST", f"{game}/again") == (409, "error.not_over")
    organiser.post(f"{game}/stop")
    sequel = organiser.post(f"{game}/again")
    assert [chair["name"] for chair in sequel["table"]["chairs"]] == NAMES[:6]

    there = phone.using(phone.get("/view")["phone"]["next_link"]).get("/view")["phone"]
    assert (there["name"], there["state"], there["hand"]) == ("Ben", "lobby", None)


def test_live_updates_send_what_has_changed_and_stop_with_the_link(organiser):
    game, _, gm = start(organiser)
    with gm.live() as update:
        assert {"table", "villages.0", "console"} <= set(update())
        gm.post("/console/correction", token=gm.backstage()["token"], kind="remark", player=0, text="wink")
        assert set(update()) == {"console"}

        fresh = organiser.post(f"{game}/links/gm/0")["organiser"]["links"]["gm"][0]
        with pytest.raises(ConnectionClosed, match="4403"):
            update()
    assert gm.using(fresh).backstage()["secrets"]["0"]["remark"] == "wink"


def test_an_erased_game_is_gone(organiser):
    game, public, _ = start(organiser)
    organiser.call("DELETE", game)
    assert public.refused("GET", "/view") == (404, "storage.error.no_such_game")
    assert game.removeprefix("/games/") not in [listed["id"] for listed in organiser.get("/games")]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"names": NAMES[:12], "extra": ["hunteur"]}, "hunter"),
        ({"names": NAMES[:12], "settings": {"tie": "runoff"}}, "ties"),
        ({"names": NAMES[:2]}, "4"),
        ({"names": "Ana"}, "body.names"),
    ],
)
def test_a_bad_game_is_refused_with_its_cause(organiser, body, words):
    before = organiser.get("/games")
    response = organiser.send("POST", "/games", body)
    assert response.status_code == 422
    assert words in response.json()["message"]
    assert organiser.get("/games") == before


def test_secret_ballots_stay_so_when_a_client_leaves_the_option_out(organiser):
    game, public, gm = start(organiser, options={"phone_days": True, "ballots": "secret"})
    assert organiser.send("PUT", f"{game}/options", {"phone_days": True, "chat": True}).status_code == 204
    gm.post("/console/ballot", token=until(gm, "hanging"), player=1, answer=0)
    assert (gm.backstage()["cast"], gm.backstage()["voted"]) == ({}, [1])
    assert public.get("/view")["squares"][0]["visibility"] == "secret"
    assert organiser.refused("GET", f"{game}/record") == (409, "ballots.no_export.secret")


def test_a_player_keeps_notes_and_marks(organiser):
    _, public, gm = start(organiser)
    phone = organiser.using(public.post("/join", player=1)["link"])
    assert phone.refused("POST", "/phone/notes", text="Too soon") == (409, "evening.error.not_seated")
    gm.call("PUT", f"/console/phones/{gm.get('/view')['console']['devices'][0]['id']}", {"approved": True})
    for text in ("A slip", "Ana lies"):
        phone.post("/phone/notes", text=text)
    assert phone.send("DELETE", "/phone/notes/0").status_code == 204
    assert phone.send("PUT", "/phone/marks/0", {"mark": "wolf"}).status_code == 204
    own = phone.get("/view")["phone"]["notes"]
    assert ([line["text"] for line in own["lines"]], own["marks"]) == (["Ana lies"], {"0": "wolf"})


def test_a_card_put_right_late_leads_back_to_its_call(organiser):
    _, _, gm = start(organiser)
    gm.post("/console/answer", token=until(gm, "wolves"), answer=3)
    gm.post("/console/correction", token=gm.backstage()["token"], kind="swap_cards", player=1, target=2)
    assert gm.backstage()["upset"]["missed_call"] == "seer"
    gm.post("/console/correction", token=gm.backstage()["token"], kind="go_back")
    assert gm.backstage()["step"]["deciders"] == [2]
    until(gm, "recap")
    seen = gm.backstage()
    assert seen["forecast"] == {"3": "wolves"}
    assert [move["kind"] for move in seen["upset"]["lost"]] == ["seer"]


def test_a_second_phone_asks_for_its_name_and_a_typo_is_corrected(server, organiser):
    game = server.new_game(lobby)
    public = organiser.using(organiser.get(f"/view?game={game}")["organiser"]["links"]["public"])
    second = organiser.using(public.post("/join", name="Ana", returning=True)["link"])
    request = organiser.get(f"/view?game={game}")["organiser"]["overview"]["devices"][-1]
    assert request["code"] == second.get("/view")["phone"]["code"] is not None
    organiser.call("PUT", f"/games/{game}/phones/{request['id']}", {"approved": True})
    for name in ("Anaiss", "Anaïs"):
        second.call("PUT", "/phone/name", {"name": name, "is_listed": False})
    assert [chair["name"] for chair in public.get("/view")["table"]["chairs"]] == [*NAMES[:24], "Anaïs"]
