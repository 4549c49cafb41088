"""Whoever is not in a secret receives the same, message for message, whichever way the secret lies."""

import asyncio
from dataclasses import replace

import pytest

from meneur.evening import Evening
from meneur.web import live
from meneur.web.api import seeing
from tests.secrecy.cases import ACROSS_VILLAGES, BY_BUILDING, BY_CARD, BY_SECRET, CLOE, IVO, either
from tests.secrecy.twins import BEN, play
from tests.secrecy.watching import VIEW, Watcher, first_difference
from tests.support.staging import state_of

pytestmark = pytest.mark.secrecy

CASES = ACROSS_VILLAGES | BY_SECRET | BY_BUILDING | BY_CARD
THOROUGH = {"werewolf", "witch", "another vision", "an infection or a protection", *ACROSS_VILLAGES}
MORE_MOVES = "two villages, and a night with more moves"
POLLED = {"witch", MORE_MOVES}
with_and_without_a_gm = pytest.mark.parametrize("gm", [True, False], ids=["refereed", "automatic"])


def differences(case, folder, **table):
    """By viewer: the first thing that tells one game from the other."""
    one = asyncio.run(play(folder / "one.db", case.one, **table))
    other = asyncio.run(play(folder / "other.db", case.other, **table))
    assert one.chronicles == other.chronicles
    assert set(case.asks) <= one.asked
    found = {
        viewer: first_difference(seen, other.transcripts[viewer]) for viewer, seen in one.transcripts.items()
    }
    return {viewer: difference for viewer, difference in found.items() if difference}


def assert_only_ben_can_tell(found):
    assert found.pop("Ben", None), "the comparison must be able to fail"
    assert not found, "\n\n".join(f"{viewer} can tell, by {how}" for viewer, how in found.items())


@with_and_without_a_gm
@pytest.mark.parametrize("name", CASES)
def test_twin_games_look_the_same_to_all_who_are_not_in_the_secret(name, gm, tmp_path):
    found = differences(CASES[name], tmp_path, gm=gm, thorough=name in THOROUGH, polling=name in POLLED)
    assert_only_ben_can_tell(found)


@with_and_without_a_gm
def test_the_dead_learn_nothing(gm, tmp_path):
    assert_only_ben_can_tell(differences(BY_CARD["werewolf"], tmp_path, gm=gm, watched=[IVO]))


def test_two_cards_put_right_and_the_way_back_to_their_call_tell_nobody_else(tmp_path):
    seer, slips = BY_CARD["seer"], (("swap_cards", BEN, CLOE), ("go_back",))
    case = replace(seer, one=replace(seer.one, slips=slips), other=replace(seer.other, slips=slips))
    assert_only_ben_can_tell(differences(case, tmp_path, gm=True))


@with_and_without_a_gm
def test_a_rule_changed_in_play_tells_nobody_anything(gm, tmp_path):
    seer, amended = BY_CARD["seer"], {"seer_sees": "side", "night_order": "published", "last_day": 3}
    case = replace(seer, one=replace(seer.one, amended=amended), other=replace(seer.other, amended=amended))
    assert_only_ben_can_tell(differences(case, tmp_path, gm=gm))


def test_nobody_sees_the_little_girl_peek(tmp_path):
    case = either("little_girl", "villager", {("peek", 1): True}, {})
    assert_only_ben_can_tell(differences(case, tmp_path, gm=False))


def test_a_leak_as_small_as_a_count_of_moves_would_be_caught(tmp_path, monkeypatch):
    parts = seeing.Feed.__call__

    def with_a_count(feed, evening):
        return parts(feed, evening) | {"moves": len(state_of(evening).game.log)}

    monkeypatch.setattr(seeing.Feed, "__call__", with_a_count)
    monkeypatch.setattr(Watcher, "look_everywhere", lambda watcher: watcher.send(VIEW))
    found = differences(CASES[MORE_MOVES], tmp_path, gm=True, thorough=False)
    assert "WS /api/v1/live" in found["projector"]


def test_a_leak_that_only_a_poll_carries_would_be_caught(tmp_path, monkeypatch):
    poll = live.poll

    async def with_a_count(source, seen):
        response = await poll(source, seen)
        response.headers["ETag"] = str(len(await source.access.read(Evening.facts)))
        return response

    monkeypatch.setattr(live, "poll", with_a_count)
    monkeypatch.setattr(Watcher, "look_everywhere", lambda watcher: watcher.send(VIEW))
    found = differences(CASES[MORE_MOVES], tmp_path, gm=True, thorough=False, polling=True)
    assert found["projector"].startswith("GET /")
