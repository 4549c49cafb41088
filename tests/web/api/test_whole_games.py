"""Whole games, played through the public API alone."""

from random import Random

from tests.support.api import any_answer
from tests.support.scenes import NAMES


def test_three_gms_referee_fifty_players_to_the_end(organiser):
    game = organiser.post("/games", names=NAMES, seed=3)["organiser"]
    gms, rng = [organiser.using(link) for link in game["links"]["gm"]], Random(3)
    while steps := [(gm, seen) for gm in gms if (seen := gm.backstage())["step"]]:
        gm, seen = rng.choice([(gm, seen) for gm, seen in steps if seen["step"]["shape"] != "wait"])
        gm.post("/console/answer", token=seen["token"], answer=any_answer(seen["step"], rng), offers=[])

    public = organiser.using(game["links"]["public"])
    assert public.get("/view")["table"]["stage"] == "over"
    assert len(public.get("/results")["secrets"]) == 50


def test_fifty_clients_finish_a_three_village_game_with_no_gm(organiser):
    options = {"gm": False, "call_seconds": 0, "patience_seconds": 0}
    game = organiser.post("/games", options=options, deal=False)["organiser"]
    assert game["links"]["gm"] == []
    public = organiser.using(organiser.using(None).post("/codes", code=game["links"]["code"])["link"])
    phones = [public.using(public.post("/join", name=name)["link"]) for name in NAMES]
    assert organiser.post(f"/games/{game['overview']['id']}/deal")["table"]["rules"] == "multivillage"

    rng, homes = Random(5), {}
    while public.get("/view")["table"]["stage"] != "over":
        for phone in phones:
            seen = phone.get("/view")["phone"]
            task, hand = seen["task"], seen["hand"]
            homes.setdefault(hand["player"], set()).add(hand["village"])
            if task and not task["done"]:
                answer = any_answer(task["question"], rng, hand["player"])
                sent = phone.send("POST", "/phone/answer", {"token": task["token"], "answer": answer})
                assert sent.is_success or sent.json()["error"] == "error.stale"

    assert all(village["outcome"] != "playing" for village in public.get("/view")["villages"])
    assert any(len(villages) > 1 for villages in homes.values()), "exiles' phones follow them"
