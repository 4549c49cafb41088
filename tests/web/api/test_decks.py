"""Weighing a deck, and what the club owns, through the API."""

from tests.support.scenes import NAMES


def drafted(organiser, players, **more):
    game = organiser.post("/games", names=NAMES[:players], deal=False, **more)
    return f"/games/{game['organiser']['overview']['id']}"


def test_a_suggested_deck_is_saved_and_serves_another_turnout(organiser):
    game = drafted(organiser, 12)
    offered = organiser.get(f"{game}/draft/decks")["suggestions"]["base_box"]
    assert organiser.post(f"{game}/draft/use-suggestion", name="base_box")["plan"][0]["cards"] == offered
    organiser.post(f"{game}/saved/deck", name="Ours")
    used = organiser.post(f"{drafted(organiser, 14)}/saved/deck/use", name="Ours")
    assert used["plan"][0]["cards"] == offered | {"villager": offered["villager"] + 2}


def test_what_is_owned_serves_every_game_and_is_erased_with_the_rest(organiser):
    organiser.put("/owned", boxes={"base": 1}, loose={"seer": -1})
    game = drafted(organiser, 18, extra=["thief", "fox"])
    assert organiser.get(f"{game}/draft/packing")["short"] == {"seer": 1, "fox": 1}
    assert organiser.refused("PUT", "/owned", boxes={"bse": 1}) == (422, "setup.error.unknown_stock")
    organiser.post(f"{game}/saved/deck", name="Ours")
    organiser.call("DELETE", "/games")
    assert (organiser.get("/owned"), organiser.get("/saved/deck")) == ({"boxes": {}, "loose": {}}, [])


def test_what_the_gauge_was_told_outlasts_a_new_draft_and_gives_the_length(organiser):
    draft = f"{drafted(organiser, 8)}/draft"
    organiser.post(f"{draft}/pin-card", card="seer")
    organiser.post(f"{draft}/keep-to-owned", owned_only=False)
    organiser.post(f"{draft}/time-the-day", minutes=20)
    assert organiser.refused("POST", f"{draft}/time-the-day", minutes=0) == (422, "draft.error.day_minutes")
    organiser.put(draft, names=NAMES[:7])
    told, odds = organiser.get(f"{draft}/decks"), organiser.get(f"{draft}/odds")
    assert (told["pinned"], told["owned_only"], told["day_minutes"]) == (["seer"], False, 20)
    assert odds["minutes"] == 20 * odds["nights"] > 20


def test_a_search_goes_on_with_each_request_and_changes_nothing_until_its_cards_are_used(organiser):
    draft = f"{drafted(organiser, 7, extra=['werewolf'] * 2)}/draft"
    before, steps = organiser.get(draft), [organiser.post(f"{draft}/fairer") for _ in range(2)]
    assert 0 < steps[0]["played"] < steps[1]["played"] < steps[1]["budget"]
    assert organiser.get(draft) == before
    found = {name: steps[1][name] for name in ("cards", "token")}
    assert organiser.post(f"{draft}/use-cards", **found)["plan"][0]["cards"] == found["cards"][0]
    assert organiser.refused("POST", f"{draft}/use-cards", **found) == (409, "error.stale")
    short = [{"werewolf": 1, "villager": 1}]
    assert organiser.refused("POST", f"{draft}/use-cards", cards=short) == (422, "setup.error.deck_size")


def test_a_program_may_still_deal_a_table_that_is_already_won(organiser):
    game = drafted(organiser, 4, extra=["werewolf"], settings={"wolves_win_at": "parity"})
    assert organiser.refused("POST", f"{game}/deal?undecided_only=true") == (422, "setup.error.already_won")
    assert organiser.post(f"{game}/deal")["table"]["stage"] == "playing"
