import pytest

from meneur.engine.model.errors import Illegal, Stale
from meneur.evening.table import physical_cards
from tests.support.scenes import offline, seated, table


def physical(*villages):
    rules = "multivillage" if len(villages) > 1 else "classic"
    return offline(seated(table(*villages, rules=rules), physical_cards=True))


def record(state, village, cards):
    """Answers each question from `cards`, by holder, and returns the cards that were asked for."""
    asked, left = [], dict(cards)
    while card := (so_far := physical_cards.recording(state, village)).asking:
        asked.append(card)
        holder = next(player for player, held in left.items() if held == card)
        del left[holder]
        physical_cards.hold(state, village, so_far.token, holder)
    physical_cards.confirm(state, village, so_far.token)
    return asked


def test_the_commonest_card_is_inferred():
    state = physical("werewolf seer villager villager villager")
    assert sorted(record(state, 0, {4: "werewolf", 2: "seer"})) == ["seer", "werewolf"]
    cards = [state.game.player_view(player).card for player in range(5)]
    assert cards == ["villager", "villager", "seer", "villager", "werewolf"]


def test_villages_record_side_by_side_and_start_together():
    state = physical("werewolf villager villager villager", "werewolf villager villager villager")
    record(state, 1, {7: "werewolf"})
    assert state.stage == "recording"
    record(state, 0, {1: "werewolf"})
    assert [player for player in range(8) if state.game.player_view(player).wolf] == [1, 7]


def test_a_slip_is_taken_back_and_a_double_tap_refused():
    state = physical("werewolf seer villager villager villager")
    first = physical_cards.recording(state, 0)
    physical_cards.hold(state, 0, first.token, 3)
    with pytest.raises(Stale):
        physical_cards.hold(state, 0, first.token, 3)
    physical_cards.take_back(state, 0, physical_cards.recording(state, 0).token)
    again = physical_cards.recording(state, 0)
    assert (again.asking, again.cards) == (first.asking, {})
    assert again.token != first.token


@pytest.mark.parametrize("holder", [3, 99, None])
def test_a_card_goes_to_a_free_seat_of_the_village(holder):
    state = physical("werewolf seer villager villager villager")
    physical_cards.hold(state, 0, "0", 3)
    with pytest.raises(Illegal, match="holder"):
        physical_cards.hold(state, 0, "1", holder)


def test_an_unfinished_recording_cannot_be_confirmed():
    with pytest.raises(Illegal, match="holder"):
        physical_cards.confirm(physical("werewolf seer villager villager"), 0, "0")
