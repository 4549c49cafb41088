"""The whole club as one file, from one machine to another and back."""

import json

import httpx
import pytest

from meneur.club import file, filing, members
from meneur.club.club import Club
from meneur.club.erasing import erased
from meneur.club.shapes import Member, Result, Season
from meneur.engine.model.errors import Invalid
from meneur.hosting import club_store
from tests.support.finished_games import credited, enrol, reopen, won
from tests.support.staging import opened

SEASON = Season("s", "Saison", "2026-09-01", "2027-08-31", shared="secret")


@pytest.fixture(scope="module")
def club():
    people = [Member(name.lower(), name) for name in ("Ana", "Ben", "Zoe")]
    return filing.filed(Club().with_items(*people, SEASON), opened(won()).finished(), "2026-10-03")


def carried(source, to):
    return file.imported(to, file.read(file.write(source)))


def names(club):
    return [member.name for member in club.members.values()]


def test_twice_makes_no_duplicate_and_no_link_travels(club):
    once, report = carried(club, Club())
    assert (report.members, report.results, report.seasons) == (3, 1, 1)
    assert (once.results, once.members, once.seasons[0].shared) == (club.results, club.members, "")
    for here in (once, club):
        twice, report = carried(club, here)
        assert (twice.items, report) == (here.items, file.Imported(0, 0, 0, 0, 0, [], [], []))


def test_changes_travel_both_ways_and_an_old_file_takes_none_back(club):
    here = members.renamed(club, "ana", "Anaïs")
    there = filing.counted(members.archived(club, "ben", True), club.results[0].id, False)
    both, report = carried(there, here)
    assert (names(both), both.members["ben"].archived, both.results) == (["Anaïs", "Ben", "Zoe"], True, [])
    assert (report.updated, report.kept) == (2, 1)
    assert carried(both, there)[0].items == both.items == carried(club, both)[0].items


def test_a_namesake_is_numbered_once_and_stays_merged(club):
    here, report = carried(club, Club().with_items(Member("other", "Ana")))
    assert (names(here), report.renamed) == (["Ana", "Ana 2", "Ben", "Zoe"], ["Ana 2"])
    assert carried(club, here)[1] == file.Imported(0, 0, 0, 0, 0, [], [], [])
    merged = members.merged(here, "ana", "other")
    assert carried(club, merged)[0].items == merged.items


def test_opposite_merges_leave_one_member(club):
    both, _ = carried(members.merged(club, "zoe", "ana"), members.merged(club, "ana", "zoe"))
    assert names(both) == ["Ben", "Zoe"]


def test_an_erasure_elsewhere_is_told_and_not_made(club):
    here, report = carried(erased(club, "ana"), club)
    assert (here.items, report.erased_there) == (club.items, ["Ana"])


@pytest.mark.parametrize("saved_as", ["utf-8-sig", "utf-16"])
def test_it_reads_the_same_when_an_editor_has_saved_it_again(club, saved_as):
    text = json.dumps(json.loads(file.write(club)), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert file.read(text.encode(saved_as)).items == file.read(file.write(club)).items


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("members/0/id", "../x"),
        ("members/0/id", "ben"),
        ("members/0/name", "\u200b"),
        ("members/0/merged_into", "ana"),
        ("members/0/merged_into", "nobody"),
        ("seasons/0/first", "2026-13-45"),
        ("seasons/0/last", "2020-01-01"),
        ("results/0/date", ""),
        ("results/0/people/0/name", "Ana\0"),
        ("results/0/rules", "chess"),
        ("results/0/villages", []),
        ("results/0/villages/0/outcome", "draw"),
        ("results/0/people/0/card", "joker"),
        ("results/0/people/0/member", "ben"),
        ("results/0/people/0/member", "nobody"),
        ("results/0/people/0/nights", -1),
        ("results/0/people/0/village", 1),
    ],
)
def test_a_damaged_item_is_refused_by_its_place(club, path, value):
    data = inner = json.loads(file.write(club))
    *steps, last = path.split("/")
    for step in steps:
        inner = inner[int(step) if step.isdigit() else step]
    inner[last] = value
    with pytest.raises(Invalid) as refusal:
        file.read(json.dumps(data).encode())
    assert (refusal.value.key, refusal.value.values) == (
        "members.file.error.damaged",
        {"where": f"{steps[0]}[0]"},
    )


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"", "not_a_club"),
        (b"Ana\nBen\n", "not_a_club"),
        (b"[" * 100_000, "not_a_club"),
        (b'{"kind": "meneur-record", "format": 2}', "a_game"),
        (b'{"kind": "meneur-club", "format": 2}', "newer_format"),
        (b'{"kind": "meneur-club", "format": 1}', "malformed"),
        (b'{"kind": "meneur-club", "format": 1, "members": [{"id', "malformed"),
    ],
    ids=range(7),
)
def test_another_file_is_refused_for_what_it_is(data, key):
    with pytest.raises(Invalid) as refusal:
        file.read(data)
    assert refusal.value.key == f"members.file.error.{key}"


def test_a_clubs_file_and_a_games_record_together_count_it_once(server, api):
    enrol(api, "Ana")
    game = server.new_game(won())
    saved = {"/records": f"/games/{game}/record", "/club/file": "/club/file"}
    files = [(to, api.send("GET", source).content) for to, source in saved.items()]
    for order in (files, files[::-1]):
        api.call("DELETE", "/games")
        for to, data in order:
            assert api.upload(to, data).is_success
        assert (credited(api), api.get("/club")["waiting"]) == ([{"Ana": "Ana"}], [])
        server.act(api.get("/games")[0]["id"], reopen)
        api.upload(*files[1])
        assert api.get("/club/results") == []
        assert len(server.wait_for(server.site.clubs.read("home")).every(Result)) == 1


@pytest.mark.parametrize("is_kept_at_first", [False, True])
def test_what_had_been_erased_is_named_when_a_file_brings_it_back(server, api, is_kept_at_first):
    enrol(api, "Ana")
    game = server.new_game(won())
    season = api.post("/club/seasons", name="Été", first="2026-06-01", last="2026-08-31")["id"]
    result, old = api.get("/club/results")[0]["id"], api.send("GET", "/club/file").content

    def brought_back():
        return api.upload("/club/file", old).json()["brought_back"]

    api.call("DELETE", f"/games/{game}?keep_result={is_kept_at_first}")
    if is_kept_at_first:
        api.call("DELETE", f"/club/results/{result}")
    api.call("DELETE", f"/club/seasons/{season}")
    stored = club_store.load(server.site.evenings.store.clubs, "home").club
    assert (stored.damaged, stored.once_erased) == (0, {f"season/{season}", f"result/{result}"})
    assert (brought_back(), brought_back()) == ([f"season/{season}", f"result/{result}"], [])

    api.call("DELETE", f"/club/results/{result}")
    api.call("DELETE", f"/club/seasons/{season}")
    page = httpx.post(f"{server.organiser_url()}/club/file?lang=en", files={"club": old}).text
    assert "brought back 2 results or seasons" in page
    assert f"/club/games/{result}" in page and f"/club/seasons/{season}" in page

    api.call("DELETE", "/games")
    assert brought_back() == []
