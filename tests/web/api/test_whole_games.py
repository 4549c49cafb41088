"""Whole games, played through the public API alone."""

import asyncio
import json
from random import Random

from websockets.asyncio.client import connect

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
    """With the simple deck, since all 50 tap at each call of each night."""
    options = {"gm": False, "call_seconds": 0, "patience_seconds": 0, "debate_seconds": 20}
    game = organiser.post("/games", options=options, deck="simple", deal=False)["organiser"]
    assert game["links"]["gm"] == []
    public = organiser.using(organiser.using(None).post("/codes", code=game["links"]["code"])["link"])
    phones = [public.using(public.post("/join", name=name)["link"]) for name in NAMES]
    assert organiser.post(f"/games/{game['overview']['id']}/deal")["table"]["rules"] == "multivillage"

    async def play_together():
        async with asyncio.timeout(900), asyncio.TaskGroup() as group:
            return [group.create_task(play_to_the_end(phone, Random(n))) for n, phone in enumerate(phones)]

    homes = [player.result() for player in asyncio.run(play_together())]
    assert all(village["outcome"] != "playing" for village in public.get("/view")["villages"])
    assert any(len(villages) > 1 for villages in homes), "exiles' phones follow them"


async def play_to_the_end(phone, rng):
    """Answers each task that the WebSocket brings. Returns the villages that the player has lived in."""
    homes, parts = set(), {}
    async with connect(
        phone.live_url, proxy=None, max_size=None, ping_interval=None, open_timeout=60
    ) as socket:
        await socket.send(phone.link)
        async for message in socket:
            changed = json.loads(message)["parts"]
            parts |= changed
            hand, task = parts["phone"]["hand"], parts["phone"]["task"]
            homes.add(hand["village"])
            if parts["table"]["stage"] == "over":
                return homes
            if "phone" in changed and task and not task["done"]:
                answer = any_answer(task["question"], rng, hand["player"])
                body = {"token": task["token"], "answer": answer}
                sent = await asyncio.to_thread(phone.send, "POST", "/phone/answer", body)
                assert sent.is_success or sent.json()["error"] == "error.stale", sent.text
    raise AssertionError("The server hung up")
