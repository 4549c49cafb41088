import pytest

from meneur.engine.model.errors import Illegal, Stale
from meneur.evening import holdings
from tests.support.scenes import offline, seated, table


def physical(*villages):
    rules = "multivillage" if len(villages) > 1 else "classic"
    return offline(seated(table(*villages, rules=rules), physical_cards=True))


def record(evening, village, cards):
    """Answers each question from `cards`, by holder, and returns the cards that were asked for."""
    asked, left = [], dict(cards)
    while card := (state := holdings.recording(evening, village)).asking:
        asked.append(card)
        holder = next(player for player, held in left.items() if held == card)
        del left[holder]
        holdings.hold(evening, village, state.token, holder)
    holdings.confirm(evening, village, state.token)
    return asked


def test_the_commonest_card_is_inferred():
    evening = physical("werewolf seer villager villager villager")
    assert sorted(record(evening, 0, {4: "werewolf", 2: "seer"})) == ["seer", "werewolf"]
    cards = [evening.game.player_view(player).card for player in range(5)]
    assert cards == ["villager", "villager", "seer", "villager", "werewolf"]


def test_villages_record_side_by_side_and_start_together():
    evening = physical("werewolf villager villager villager", "werewolf villager villager villager")
    record(evening, 1, {7: "werewolf"})
    assert evening.stage == "recording"
    record(evening, 0, {1: "werewolf"})
    assert [player for player in range(8) if evening.game.player_view(player).wolf] == [1, 7]


def test_a_slip_is_taken_back_and_a_double_tap_refused():
    evening = physical("werewolf seer villager villager villager")
    first = holdings.recording(evening, 0)
    holdings.hold(evening, 0, first.token, 3)
    with pytest.raises(Stale):
        holdings.hold(evening, 0, first.token, 3)
    holdings.take_back(evening, 0, holdings.recording(evening, 0).token)
    again = holdings.recording(evening, 0)
    assert (again.asking, again.cards) == (first.asking, {})
    assert again.token != first.token


@pytest.mark.parametrize("holder", [3, 99, None])
def test_a_card_goes_to_a_free_seat_of_the_village(holder):
    evening = physical("werewolf seer villager villager villager")
    holdings.hold(evening, 0, "0", 3)
    with pytest.raises(Illegal, match="holder"):
        holdings.hold(evening, 0, "1", holder)


def test_an_unfinished_recording_cannot_be_confirmed():
    with pytest.raises(Illegal, match="holder"):
        holdings.confirm(physical("werewolf seer villager villager"), 0, "0")
