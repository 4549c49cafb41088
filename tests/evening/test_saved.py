"""Rosters and house rules, from one evening to the next."""

import asyncio
from dataclasses import replace

import pytest

from meneur.engine.model.errors import Refusal
from meneur.engine.model.setup import ClubCard
from meneur.evening.draft import deck, players
from meneur.evening.draft.draft import Draft
from meneur.evening.options import Options
from meneur.evening.views import HouseRules, Roster
from meneur.hosting.saved import Saved
from meneur.storage import Store
from tests.support.scenes import NAMES

TWELVE = Draft().with_names(NAMES[:12])
run = asyncio.run


@pytest.fixture
def store(tmp_path):
    store = Store.open(tmp_path / "games.db")
    yield store
    store.close()


def test_a_roster_comes_back_without_its_bots_and_lists_nobody_twice(store):
    rosters = Saved(store, "home", Roster)
    run(rosters.keep("Friday", players.filled_with_bots(TWELVE, 15)))
    assert run(rosters.get("Friday")).applied_to(Draft().with_names(["Ana"])).names == TWELVE.names


def test_house_rules_come_back_whole(store):
    draft = deck.with_setting(deck.with_preset(TWELVE, "pact"), "ties", "runoff")
    draft = deck.with_club_card(replace(draft, options=Options(chat=True)), ClubCard("", "Shaman"))
    rules = Saved(store, "home", HouseRules)
    run(rules.keep("Ours", draft))
    kept = run(rules.get("Ours"))
    assert HouseRules.of(kept.applied_to(kept.applied_to(TWELVE))) == HouseRules.of(draft)


def test_classic_house_rules_leave_three_villages_standing():
    draft = HouseRules("classic", {"ties": "runoff"}).applied_to(Draft().with_names(NAMES))
    assert (draft.preset, len(draft.circles), draft.departures) == ("multivillage", 3, {"ties": "runoff"})


def test_each_organiser_has_his_own(store):
    run(Saved(store, "one", Roster).keep("Friday", TWELVE))
    assert run(Saved(store, "other", Roster).names()) == []


def test_a_full_shelf_takes_only_a_replacement(store, monkeypatch):
    monkeypatch.setattr("meneur.hosting.saved.MOST_SAVED", 1)
    rosters = Saved(store, "home", Roster)
    run(rosters.keep("Friday", TWELVE))
    run(rosters.keep("Friday", Draft().with_names(["Zoé"])))
    with pytest.raises(Refusal, match="too_many_saved"):
        run(rosters.keep("Monday", TWELVE))
    assert run(rosters.get("Friday")).names == ("Zoé",)


def test_what_is_damaged_or_deleted_says_so(store):
    rosters = Saved(store, "home", Roster)
    store.shelf.put("home", "roster", "Friday", b"{")
    with pytest.raises(Refusal, match="unreadable"):
        run(rosters.get("Friday"))
    run(rosters.remove("Friday"))
    with pytest.raises(Refusal, match="not_saved"):
        run(rosters.get("Friday"))
