"""Drafts and files, through the API."""

import pytest

from tests.engine.test_readings import OWN, routes
from tests.support.scenarios import holds
from tests.support.scenes import NAMES


def created(organiser, **body):
    game = organiser.post("/games", **body)["organiser"]
    return f"/games/{game['overview']['id']}", game["links"]


def test_one_seed_seats_the_same_villages(organiser):
    first, same, other = (organiser.post("/games", names=NAMES, seed=seed)["villages"] for seed in (1, 1, 2))
    assert first == same
    assert first[0]["seats"] != other[0]["seats"]


def test_a_draft_is_read_edited_and_dealt_as_it_was_left(organiser):
    game, _ = created(organiser, names=NAMES[:8], deal=False)
    draft = organiser.get(f"{game}/draft")
    (village,) = draft["plan"]
    village |= {"names": NAMES[:8][::-1], "cards": {"werewolf": 1, "fox": 7}, "buildings": {"tavern": 1}}
    draft |= {"bots": ["Ben"], "settings": {"captain": "none"}}
    assert organiser.put(f"{game}/draft", **draft)["plan"] == [village]

    dealt = organiser.post(f"{game}/deal")
    assert [seat["name"] for seat in dealt["villages"][0]["seats"]] == village["names"]
    assert dealt["villages"][0]["deck"] == ["fox"] * 7 + ["werewolf"]
    assert [chair["name"] for chair in dealt["table"]["chairs"] if chair["held_by"] == "bot"] == ["Ben"]
    assert dealt["table"]["settings"]["captain"] == "none"
    for method in ("GET", "PUT"):
        assert organiser.refused(method, f"{game}/draft", **draft) == (409, "evening.error.already_dealt")


def test_a_new_draft_keeps_the_phones_of_those_who_are_still_listed(organiser):
    game, links = created(organiser, deal=False)
    public = organiser.using(links["public"])
    ana, zoe = (public.using(public.post("/join", name=name)["link"]) for name in ("Ana", "Zoé"))
    organiser.put(f"{game}/draft", names=NAMES[:6])
    organiser.post(f"{game}/deal")
    assert ana.get("/view")["phone"]["state"] == "seated"
    assert zoe.refused("GET", "/view") == (403, "web.error.forbidden")


VILLAGE = {"name": "Amont", "names": NAMES[:4], "cards": {"werewolf": 1, "villager": 3}}


@pytest.mark.parametrize(
    ("wishes", "error"),
    [
        ({"plan": [VILLAGE | {"cards": {"werewolf": 1}}]}, "setup.error.deck_size"),
        ({"plan": [VILLAGE | {"names": ["Ana"] * 4}]}, "error.table.name_twice"),
        ({"names": NAMES[:6], "bots": ["Zoé"]}, "error.unknown.player"),
        ({"rules": "clasic"}, "error.unknown.rules"),
    ],
)
def test_a_bad_draft_is_refused_and_the_old_one_stays(organiser, wishes, error):
    game, _ = created(organiser, names=NAMES[:8], deal=False)
    before = organiser.get(f"{game}/draft")
    assert organiser.refused("PUT", f"{game}/draft", **wishes) == (422, error)
    assert organiser.get(f"{game}/draft") == before


def test_a_record_comes_back_as_a_new_game_at_the_same_step(organiser):
    game, links = created(organiser, names=NAMES[:12])
    gm = organiser.using(links["gm"][0])
    for _ in range(8):
        gm.post("/console/bots", token=gm.backstage()["token"])

    imported = organiser.upload("/records", organiser.send("GET", f"{game}/record").content)
    assert imported.status_code == 201, imported.text
    (link,) = imported.json()["organiser"]["links"]["gm"]
    assert link != gm.link
    assert gm.using(link).backstage() == gm.backstage()
    assert organiser.upload("/records", b"{}").json()["error"] == "record.error.not_a_record"


def test_a_scenario_plays_to_the_same_end(organiser):
    game, links = created(organiser, names=NAMES[:8], seed=2)
    gm = organiser.using(links["gm"][0])
    while (seen := gm.backstage())["step"]:
        gm.post("/console/bots", token=seen["token"])

    scenario = organiser.send("GET", f"{game}/scenario").text
    assert f"Thiercelieux: {gm.get('/view')['villages'][0]['outcome']}" in scenario
    holds(scenario)


def test_names_are_read_from_a_file(organiser):
    roster = "Prénom;Classe\nCloé;5e\nLéo;4e\n".encode("cp1252")
    assert (
        organiser.upload("/rosters", roster).json().items()
        >= {"names": ["Cloé", "Léo"], "left_out": {}}.items()
    )
    assert organiser.upload("/rosters?column=Classe", roster).json()["names"] == ["5e", "4e"]
    assert organiser.upload("/rosters", b"Ana\nBen\nAbsents :\nDan").json()["left_out"] == {
        "Absents": ["Dan"]
    }


def test_an_organiser_issues_a_personal_link_only_where_there_is_a_gm(organiser):
    game, _ = created(organiser, names=NAMES[:6])
    phone = organiser.using(organiser.post(f"{game}/players/1/link")["link"])
    assert phone.get("/view")["phone"]["name"] == "Ben"

    game, _ = created(organiser, names=NAMES[:6], options={"gm": False})
    assert organiser.refused("POST", f"{game}/players/1/link") == (409, "evening.error.no_gm")


def test_a_roster_says_what_became_of_each_line(organiser):
    lines = organiser.upload("/rosters", "Prénom;Viens-tu ?\nAna;oui\nBen;non".encode()).json()["lines"]
    assert lines == [
        {"text": "Prénom · Viens-tu ?", "name": "Prénom", "why": "header", "under": ""},
        {"text": "Ana · oui", "name": "Ana", "why": None, "under": ""},
        {"text": "Ben · non", "name": "Ben", "why": "declined", "under": "Viens-tu ?"},
    ]


def test_routes_of_ones_own_are_wished_for_and_changed_in_play(organiser):
    game, _ = created(organiser, names=NAMES, settings={"routes": OWN}, deal=False)
    assert organiser.put(f"{game}/draft", **organiser.get(f"{game}/draft"))["settings"] == {"routes": OWN}
    assert organiser.post(f"{game}/deal")["table"]["settings"]["routes"] == OWN
    other = OWN | routes(Amont="Bourg Aval")
    organiser.put(f"{game}/settings", settings={"routes": other})
    assert organiser.get(f"/view?game={game.rpartition('/')[2]}")["organiser"]["overview"][
        "pending_settings"
    ] == {"routes": other}
    assert (
        organiser.refused("PUT", f"{game}/settings", settings={"captain": "none"})[1] == "error.amend.fixed"
    )
