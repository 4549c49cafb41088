"""At the door, through the API."""

from tests.support.scenes import NAMES


def test_from_the_roll_call_to_a_second_deal(organiser):
    created = organiser.post("/games", names=NAMES[:24], deal=False, options={"physical_cards": True})
    game_id, links = created["organiser"]["overview"]["id"], created["organiser"]["links"]
    game, gm = f"/games/{game_id}", organiser.using(links["gm"][0])

    organiser.put(f"{game}/title", title="Noël")
    assert organiser.post(f"{game}/draft/tick", names=["Ben", "Dan"], here=False)["absent"] == ["Ben", "Dan"]
    advice = organiser.get(f"{game}/draft/advice")
    assert (advice["split"], advice["undo"]["kind"]) == ([22], "left")
    assert organiser.post(f"{game}/draft/undo-edit", token=advice["undo"]["token"])["absent"] == []

    draft = organiser.post(f"{game}/draft/tick", names=[NAMES[23]], here=False)
    assert sorted(organiser.put(f"{game}/draft", **draft)["names"]) == sorted(draft["names"])
    for name in ("Eva", "Ana", "Ben"):
        gm.post("/console/sit-down", name=name)
    gm.post("/console/stand-up", name="Ana")
    assert gm.get("/view")["console"]["seating"]["sat"] == ["Eva", "Ben"]
    refusal = organiser.refused("POST", f"{game}/draft/shuffle-seats", confirmed=False)
    assert refusal == (409, "door.ask.discard")

    before = organiser.get(f"{game}/draft")
    overview = organiser.post(f"{game}/deal")["organiser"]["overview"]
    while (so_far := gm.get("/view")["console"]["recording"])["asking"]:
        gm.post("/console/cards", token=so_far["token"], player=len(so_far["cards"]))
    gm.post("/console/cards", token=so_far["token"], action="house", player=2)
    assert gm.get("/view")["console"]["recording"]["buildings"] == {"2": so_far["asking_building"]}

    assert organiser.post(f"{game}/reopen", token=overview["reopen_token"])["table"]["stage"] == "draft"
    assert organiser.get(f"{game}/draft") == before
    assert {each["id"]: each["summary"]["title"] for each in organiser.get("/games")}[game_id] == "Noël"
